import { createGpuBoard } from '../../../src/render/gpu-board';
import { COLOURS } from '../../../src/render/palette';

// The 3D view alone. Tests drive `board`, and read what it has told the player and asked of the GPU.

const told = [];
const devices = [];
const pipelines = new Set();
const usage = { frames: 0, bytes: 0, draws: 0, created: 0 };

function watch(owner, method, record) {
  const original = owner[method];
  owner[method] = function (...args) {
    const result = original.apply(this, args);
    record(args, result);
    return result;
  };
}

if (navigator.gpu) {
  watch(GPUAdapter.prototype, 'requestDevice', async (_, device) => devices.push(await device));
  watch(GPUDevice.prototype, 'createRenderPipeline', ([{ label }]) => pipelines.add(label));
  watch(GPUQueue.prototype, 'submit', () => usage.frames++);
  watch(GPUQueue.prototype, 'writeBuffer', ([, , data, , length = data.length]) => {
    usage.bytes += length * data.BYTES_PER_ELEMENT;
  });
  watch(GPUQueue.prototype, 'writeTexture', ([, data]) => {
    usage.bytes += data.byteLength;
  });
  for (const method of ['draw', 'drawIndexed'])
    watch(GPURenderPassEncoder.prototype, method, () => usage.draws++);
  for (const method of ['createBuffer', 'createTexture', 'createBindGroup'])
    watch(GPUDevice.prototype, method, () => usage.created++);
}

if (location.search === '?magenta') COLOURS.backdrop.crypt = COLOURS.haze.crypt = '#ff00ff';

const result = await createGpuBoard({
  onFailure: (reason) => told.push(`failure: ${reason}`),
  onNotice: (text) => told.push(`notice: ${text}`),
});
const board = result.value;
if (board) document.body.append(board.element);

Object.assign(window, {
  told,
  devices,
  pipelines,
  result,
  board,
  /** Shows cells whose words are a list, or all the same. */
  show({ words, ...grid }, lighting = 'daylight') {
    window.cells = {
      ...grid,
      words: Array.isArray(words)
        ? new Uint32Array(words)
        : new Uint32Array(grid.columns * grid.rows).fill(words),
    };
    board.showScenery({ cells, region: 'crypt', lighting });
  },
  /** What some work asked of the GPU. */
  async costOf(work) {
    const before = { ...usage };
    await work();
    return Object.fromEntries(Object.entries(usage).map(([name, count]) => [name, count - before[name]]));
  },
});
