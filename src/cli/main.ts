#!/usr/bin/env node
import { enableCompileCache } from 'node:module'

// The cache covers only what is imported after this call.
enableCompileCache()
const { runProgram } = await import('./program.ts')
process.exitCode = await runProgram(process.argv.slice(2))
