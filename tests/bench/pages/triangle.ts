import { enter } from './contender';

// The least that any WebGPU page must do, which is taken off both sides' time to the first frame.

const code = `
  @vertex fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1), f32(index >> 1), 0.0, 1.0);
  }
  @fragment fn white() -> @location(0) vec4f { return vec4f(1.0); }`;

let device, context, pipeline;

enter({
  async show() {
    device = await (await navigator.gpu.requestAdapter()).requestDevice();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: innerWidth,
      height: innerHeight,
    });
    canvas.style.display = 'block';
    document.body.append(canvas);
    const format = navigator.gpu.getPreferredCanvasFormat();
    context = canvas.getContext('webgpu');
    context.configure({ device, format });
    const module = device.createShaderModule({ code });
    pipeline = device.createRenderPipeline({
      layout: 'auto',
      vertex: { module },
      fragment: { module, targets: [{ format }] },
    });
  },
  draw: () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const encoder = device.createCommandEncoder();
        const view = context.getCurrentTexture().createView();
        const pass = encoder.beginRenderPass({
          colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
        });
        pass.setPipeline(pipeline);
        pass.draw(3);
        pass.end();
        device.queue.submit([encoder.finish()]);
        resolve(device.queue.onSubmittedWorkDone());
      }),
    ),
});
