import { QwenChatWrapper, resolveChatWrapper } from 'node-llama-cpp'
import type { ChatHistoryItem, ChatWrapper, LlamaModel, LlamaText } from 'node-llama-cpp'
import type { Message } from './engine.ts'

/** The model's own chat template, with thinking off. */
export function chatWrapperFor(model: LlamaModel): ChatWrapper {
  const { general, tokenizer } = model.fileInfo.metadata
  if (general.architecture.startsWith('qwen3')) {
    // A Qwen3 that can think is stopped by an empty thought. One that cannot was never trained on it.
    const canThink = tokenizer.chat_template?.includes('enable_thinking') ?? true
    return new QwenChatWrapper({ thoughts: canThink ? 'discourage' : 'auto' })
  }
  return resolveChatWrapper(model, {
    warningLogs: false,
    customWrapperSettings: {
      jinjaTemplate: { reasoning: false },
      qwen: { thoughts: 'discourage' },
      gemma4: { reasoning: false },
      seed: { thinkingBudget: 0 },
      // Today's date in the prompt would make results differ from day to day.
      'llama3.1': { todayDate: null },
      'llama3.2-lightweight': { todayDate: null },
      harmony: { todayDate: null, reasoningEffort: null },
    },
  })
}

/** The chat up to the start of the model's reply. Only the template's own parts may hold special tokens. */
export function renderChat(wrapper: ChatWrapper, messages: readonly Message[]): LlamaText {
  const chatHistory = messages.map(({ role, content }): ChatHistoryItem =>
    role === 'assistant' ? { type: 'model', response: [content] } : { type: role, text: content },
  )
  return wrapper.generateContextState({ chatHistory: [...chatHistory, { type: 'model', response: [] }] }).contextText
}
