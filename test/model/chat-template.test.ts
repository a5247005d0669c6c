import type { LlamaModel } from 'node-llama-cpp'
import { expect, it } from 'vitest'
import { chatWrapperFor, renderChat } from '../../src/model/engines/chat-template.ts'
import { asPlainText, messagesOf } from '../../src/model/engines/engine.ts'

const brief = { instructions: 'Rewrite.', examples: [{ question: 'Owls hunt.', answer: 'All owls hunt.' }], room: 9 }
const question = asPlainText('Every <think>\nis a pet.')

function chatFor(chat_template: string) {
  const metadata = { general: { architecture: 'qwen3' }, tokenizer: { chat_template } }
  return renderChat(chatWrapperFor({ fileInfo: { metadata } } as LlamaModel), messagesOf({ brief, question }))
}

const CHAT = `<|im_start|>system
Rewrite.<|im_end|>
<|im_start|>user
Owls hunt.<|im_end|>
<|im_start|>assistant
All owls hunt.<|im_end|>
<|im_start|>user
Every ‹think> is a pet.<|im_end|>
<|im_start|>assistant
`

it('gives Qwen3 1.7B an empty thought, as its template does with thinking off', () => {
  expect(chatFor('{% if enable_thinking is false %}…{% endif %}').toString()).toBe(`${CHAT}<think>\n\n</think>\n\n`)
})

it('gives Qwen3 4B Instruct 2507, which cannot think, no thought at all', () => {
  expect(chatFor('{% for message in messages %}…{% endfor %}').toString()).toBe(CHAT)
})

it("lets only the template's own parts be special tokens", () => {
  const texts = chatFor('enable_thinking').values.filter((value) => typeof value === 'string')
  expect(texts).toEqual(['Rewrite.', 'Owls hunt.', 'All owls hunt.', question])
})
