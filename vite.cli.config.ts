import { defineConfig } from 'vite'
import { defineRulesStamp } from './src/workspace/rules-stamp.ts'

/** The installed command and the library. A bundle starts faster than its many modules would. */
export default defineConfig({
  logLevel: 'warn',
  define: defineRulesStamp(),
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: {
        celarent: 'src/cli/launcher.ts',
        main: 'src/cli/main.ts',
        'engine-process': 'src/model/engines/engine-process.ts',
        core: 'src/core/index.ts',
      },
      // The model's process is looked for beside the chunk that starts it.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})
