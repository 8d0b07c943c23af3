import { createGpuBoard } from '../../../src/render/gpu-board';
import { PALETTES } from '../../../src/render/palette';
import { PLAIN_LOOK } from '../../../src/shared/look';

// The 3D view alone. Tests drive `window.board`, and read what it has told the player in `window.told`.

const told = [];
const result = await createGpuBoard({
  onFailure: (reason) => told.push(`failure: ${reason}`),
  onNotice: (text) => told.push(`notice: ${text}`),
});
if (result.ok) document.body.append(result.value.element);
Object.assign(window, { told, result, board: result.value, PALETTES, PLAIN_LOOK });
