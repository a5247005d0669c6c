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
        'rules-thread': 'src/pipeline/rules-thread.ts',
        core: 'src/core/index.ts',
      },
      // The model's process and the rules' thread are looked for beside the chunk that starts them.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})
