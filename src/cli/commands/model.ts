import { Argument, type Command } from 'commander'
import { InputError } from '../../core/errors.ts'
import { MODEL_TASKS, type ModelCheck, type ModelChoice, type ModelOverview } from '../../contracts/models.ts'
import { formatBytes } from '../../model/errors.ts'

// Every other command starts faster for not loading this.
const manage = () => import('../../model/manage.ts')

export function addModelCommand(program: Command): void {
  const model = program.command('model').description('download, choose and check a language model')

  model
    .command('list')
    .description('show the catalogue, the models that other tools have on this disk, and the model in use')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const overview = (await manage()).modelOverview()
      console.log(json ? JSON.stringify(overview) : describeOverview(overview))
    })

  model
    .command('pull')
    .description('download a model of the catalogue, or go on with an interrupted download')
    .argument('[id]', 'an id from "model list" (default: the first)')
    .action(async (id?: string) => {
      const { modelOverview, pullModel } = await manage()
      const wanted = id ?? modelOverview().catalogue[0]!.id
      const status = statusLine()
      const path = await pullModel(wanted, {
        onProgress: ({ stage, done, total }) => status.show(stage, `${formatBytes(done)} of ${formatBytes(total)}`),
      }).finally(status.clear)
      console.log(path)
      const { choice } = modelOverview()
      const isInUse = choice.kind === 'file' && choice.path === path
      console.error(
        isInUse
          ? 'It is now in use. To see how well it reads: celarent model check'
          : `To use it: celarent model use ${wanted}`,
      )
    })

  model
    .command('use')
    .description('choose the model for later runs')
    .argument(
      '<model>',
      'a GGUF file, an id from "model list", the address of your own Ollama, LM Studio, llama.cpp or vLLM server, or "none"',
    )
    .option('--name <name>', "which of a server's models, if it has several")
    .action(async (wanted: string, { name }: { name?: string }) => {
      const { chooseModel, chooseServer, modelOverview } = await manage()
      if (/^https?:\/\//i.test(wanted)) await chooseServer({ url: wanted, model: name })
      else if (name) throw new InputError("--name goes with a server's address only.")
      else await chooseModel(wanted.toLowerCase() === 'none' ? null : wanted)
      if (process.env.CELARENT_MODEL)
        console.error('The choice is saved, but CELARENT_MODEL comes first while it is set.')
      console.log(describeChoice(modelOverview().choice))
    })

  model
    .command('gpu')
    .description('let a local model use the GPU (the default), or keep it on the CPU')
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .action(async (state: string) => {
      await (await manage()).saveUsesGpu(state === 'on')
      console.log(describeGpu(state === 'on'))
    })

  model
    .command('check')
    .description('put labelled questions to the model; "auto" trusts it only with the tasks that it passes')
    .option('--model <file>', 'a GGUF file, or an id from "model list"')
    .option('--language <tags...>', 'the languages to check (default: all)')
    .option('--afresh', 'ignore stored results')
    .option('--json', 'print JSON')
    .action(async (options: { model?: string; language?: string[]; afresh?: boolean; json?: boolean }) => {
      const status = statusLine()
      const checks = await (
        await manage()
      )
        .checkModel({
          model: options.model,
          languages: options.language?.flatMap((tags) => tags.split(',')),
          afresh: options.afresh,
          isolate: true,
          onNotice: (notice) => (status.clear(), console.error(notice)),
          onProgress: ({ stage, done, total }) => status.show(stage, `${done} of ${total}`),
          onCheck(check) {
            status.clear()
            if (!options.json) console.log(describeCheck(check))
          },
        })
        .finally(status.clear)
      if (options.json) console.log(JSON.stringify(checks))
    })
}

function describeOverview({ catalogue, found, choice, folder, usesGpu }: ModelOverview): string {
  const entries = catalogue.map(
    ({ id, name, description, bytes, memoryBytes, licence, installed, downloadedBytes }) => {
      const state = installed
        ? 'downloaded'
        : downloadedBytes > 0
          ? `${formatBytes(downloadedBytes)} downloaded so far`
          : 'not downloaded'
      const facts = `${formatBytes(bytes)} on disk, about ${formatBytes(memoryBytes)} of memory, ${licence}, ${state}`
      return `${id.padEnd(12)}${name}. ${description}\n${' '.repeat(12)}${facts}`
    },
  )
  const others = found.map(({ id, tool, bytes }) => `${id}  From ${tool}, ${formatBytes(bytes)} on disk`)
  const state = [describeChoice(choice), describeGpu(usesGpu), `Downloads go to ${folder}`]
  return [...entries, ...others, '', ...state].join('\n')
}

const describeGpu = (uses: boolean) => (uses ? 'The GPU is used, if there is one.' : 'The GPU is not used.')

function describeChoice(choice: ModelChoice): string {
  if (choice.kind === 'none') return 'No model is in use: the rules read alone.'
  if (choice.kind === 'file') return `In use: ${choice.path}${choice.missing ? ' (the file is missing)' : ''}`
  return `In use: the server ${choice.name}${choice.leavesMachine ? `. Text that the model reads leaves this machine, for ${choice.destination}.` : ''}`
}

function describeCheck(check: ModelCheck): string {
  const { language, task, passed, right, wrong, asked, stoppedEarly, answersPerSecond } = check
  return [
    language.padEnd(3),
    MODEL_TASKS[task].toLowerCase().padEnd(9),
    passed ? 'passed' : 'failed',
    `${right} right and ${wrong} wrong of ${asked} asked, ${answersPerSecond.toFixed(1)} a second${stoppedEarly ? ', stopped early' : ''}`,
  ].join('  ')
}

/** On a terminal, one line that rewrites itself. Elsewhere, a line for each stage. */
function statusLine() {
  let shown: string | undefined
  const clear = () => void (process.stderr.isTTY && process.stderr.write('\r\x1b[K'))
  const show = (stage: string, detail: string) => {
    clear()
    if (process.stderr.isTTY) process.stderr.write(`${stage}: ${detail}`)
    else if (stage !== shown) console.error(`${stage}…`)
    shown = stage
  }
  return { show, clear }
}
