import { Refusal } from '../../shared/refusal';

export interface Gpu {
  readonly device: GPUDevice;
  readonly info: GPUAdapterInfo;
  /** It runs on the CPU, where every frame takes time from the game. */
  readonly isSoftware: boolean;
}

const PHONE_ADVICE = 'try updating the browser and the system';

/** Or a tablet. Neither has the settings that a computer's browser does. */
function isPhone(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function refuseToStart(error: Error): never {
  throw new Refusal(
    `The graphics adapter would not start (${error.message}). For the 3D view, restart the browser.`,
  );
}

/** Refuses with the reason why there is no device, and what the player can do about it. */
export async function requestGpu(): Promise<Gpu> {
  if (!isSecureContext) {
    throw new Refusal(
      'Browsers allow WebGPU only on secure pages. For the 3D view, open the game over https or from localhost.',
    );
  }
  if (!navigator.gpu) {
    const advice = isPhone()
      ? PHONE_ADVICE
      : 'use a current Chrome, Edge or Safari, or turn on dom.webgpu.enabled in Firefox';
    throw new Refusal(`This browser has no WebGPU. For the 3D view, ${advice}.`);
  }
  // The renderer stays within this level, so that phones with only OpenGL ES can run it.
  const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' }).catch(refuseToStart);
  if (!adapter) {
    const flag = /Linux.*Chrome/.test(navigator.userAgent)
      ? ', or enable chrome://flags/#enable-unsafe-webgpu'
      : '';
    const advice = isPhone() ? PHONE_ADVICE : `turn on graphics acceleration in its settings${flag}`;
    throw new Refusal(`This browser has WebGPU but found no graphics adapter. For the 3D view, ${advice}.`);
  }
  const device = await adapter.requestDevice().catch(refuseToStart);
  device.addEventListener('uncapturederror', ({ error }) => console.error(`WebGPU: ${error.message}`));
  const { info } = adapter;
  return {
    device,
    info,
    isSoftware: info.isFallbackAdapter || /swiftshader|llvmpipe/i.test(info.architecture + info.description),
  };
}
