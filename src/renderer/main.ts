import { mount } from 'svelte'
import Window from './Window.svelte'
import { App } from './state/app.svelte.ts'
import { api } from './state/bridge.ts'
import './styles.css'

const app = new App(await api.startup())
await app.load()
mount(Window, { target: document.body, props: { app } })
