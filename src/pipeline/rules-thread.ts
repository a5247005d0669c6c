/** One of the threads of `RulesReader`. It answers in JSON, which crosses faster than objects do. */
import { parentPort } from 'node:worker_threads'
import { readAndCheck, type Checkable } from '../core/translation/read-and-check.ts'

parentPort!.on('message', (items: Checkable[]) => parentPort!.postMessage(JSON.stringify(readAndCheck(items))))
