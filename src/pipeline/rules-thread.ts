/** One of the threads of `RulesReader`. It answers in JSON, which crosses faster than objects do. */
import { parentPort } from 'node:worker_threads'
import { readItems, type Readable } from '../core/reading/read-argument.ts'

parentPort!.on('message', (items: Readable[]) => parentPort!.postMessage(JSON.stringify(readItems(items))))
