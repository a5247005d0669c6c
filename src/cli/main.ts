#!/usr/bin/env node
import { enableCompileCache } from 'node:module'
import { setFlagsFromString } from 'node:v8'

// With memory to spare, V8 lets garbage grow to several times the live heap.
setFlagsFromString('--heap-growing-percent=50')
// The cache covers only what is imported after this call.
enableCompileCache()
const { runProgram } = await import('./program.ts')
process.exitCode = await runProgram(process.argv.slice(2))
