import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { defineRulesStamp } from './src/workspace/rules-stamp.ts'

/** Vite's development server needs inline styles and a socket, which the page's policy forbids. */
const allowDevelopmentServer = {
  name: 'allow-development-server',
  apply: 'serve',
  transformIndexHtml: (html: string) =>
    html.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'; connect-src ws:"),
} as const

// The targets are those of the oldest Electron that the tests run on.
export default defineConfig({
  main: {
    define: defineRulesStamp(),
    build: {
      target: 'node20',
      rollupOptions: {
        input: {
          index: 'src/main/index.ts',
          'job-process': 'src/main/job-process.ts',
          'engine-process': 'src/model/engines/engine-process.ts',
          'rules-thread': 'src/pipeline/rules-thread.ts',
        },
        // The model's process and the rules' thread are found beside the chunk that starts them.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed preload script must be CommonJS.
    build: { target: 'node20', rollupOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: {
    plugins: [svelte({ configFile: false }), allowDevelopmentServer],
    build: { target: 'chrome130', minify: true, chunkSizeWarningLimit: 1000 },
  },
})
