import { createGpuBoard } from '../../../src/render/gpu-board';
import { enter } from './contender';

let board;

enter({
  async show(cells, { near }) {
    board = (await createGpuBoard({ onFailure: console.error, onNotice: console.error })).value;
    document.body.append(board.element);
    board.setPreferences({ quality: 'low', pace: 3, reducedMotion: false, topDown: false });
    board.showScenery({ cells, region: 'crypt', lighting: 'daylight' });
    if (near === undefined) board.viewpoint.fit();
    else board.viewpoint.centre(near);
  },
  draw(nudge) {
    if (nudge) board.viewpoint.drag({ x: 0, y: 0 }, { x: nudge, y: 0 });
    return board.drawn();
  },
});
