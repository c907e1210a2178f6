// The start of biaslab.js.
import smallModule from '#wasm/biaslab-small.wasm?url';
import './bias-lab.ts';
import { useClassicEngine } from './classic/engine.ts';
import { resizeFramesOnRequest } from './frame-height.ts';

useClassicEngine(smallModule);
resizeFramesOnRequest();
