import {
  Color,
  CylinderGeometry,
  DirectionalLight,
  HemisphereLight,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGPURenderer,
} from 'three/webgpu';
import { elevationAt, terrainAt } from '../../../src/shared/grid/cells';
import { cellAt } from '../../../src/shared/grid/grid';
import { centreX, centreZ, OUTER_RADIUS } from '../../../src/shared/grid/position';
import { enter } from './contender';

// The peer: every cell but rock as an instanced prism, in chunks that three.js culls, with no anti-aliasing.

const CHUNK_SIDE = 16;
const LEVEL = 5;
const FOOT = -10;

const scene = new Scene();
const prism = new CylinderGeometry(OUTER_RADIUS, OUTER_RADIUS, 1, 6).translate(0, 0.5, 0);
const material = new MeshLambertMaterial({ flatShading: true });
let renderer, camera;

function chunkAt(cells, left, top) {
  const drawn = Array.from({ length: CHUNK_SIDE ** 2 }, (_, at) =>
    cellAt(cells, left + (at % CHUNK_SIDE), top + Math.floor(at / CHUNK_SIDE)),
  ).filter((cell) => cell >= 0 && terrainAt(cells, cell).ground !== 'rock');
  if (drawn.length === 0) return [];
  // All of one capacity, since three.js compiles a shader for each.
  const mesh = new InstancedMesh(prism, material, CHUNK_SIDE ** 2);
  const [matrix, colour] = [new Matrix4(), new Color()];
  for (const [index, cell] of drawn.entries()) {
    matrix.makeScale(1, elevationAt(cells, cell) * LEVEL - FOOT, 1);
    mesh.setMatrixAt(index, matrix.setPosition(centreX(cells, cell), FOOT, centreZ(cells, cell)));
    mesh.setColorAt(index, colour.set(terrainAt(cells, cell).ground === 'wall' ? 0x555570 : 0xb9b4ad));
  }
  mesh.count = drawn.length;
  mesh.matrixAutoUpdate = false;
  return [mesh];
}

enter({
  async show(cells, { eye, focus, distance, degrees }) {
    renderer = new WebGPURenderer({ antialias: false });
    renderer.setSize(innerWidth, innerHeight);
    renderer.domElement.style.display = 'block';
    document.body.append(renderer.domElement);
    await renderer.init();
    camera = new PerspectiveCamera(degrees, innerWidth / innerHeight, distance / 8, distance * 3);
    camera.position.set(focus.x + eye[0], focus.y + eye[1], focus.z + eye[2]);
    camera.lookAt(focus.x, focus.y, focus.z);
    const sun = new DirectionalLight(0xffffff, 2);
    sun.position.set(-1, 2, 1);
    scene.add(sun, new HemisphereLight(0xffffff, 0x404060, 1));
    for (let top = 0; top < cells.rows; top += CHUNK_SIDE) {
      for (let left = 0; left < cells.columns; left += CHUNK_SIDE)
        for (const mesh of chunkAt(cells, left, top)) scene.add(mesh);
    }
    return { isWebGpu: renderer.backend.isWebGPUBackend };
  },
  draw: (nudge) =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        camera.position.x += nudge / 4;
        renderer.render(scene, camera);
        resolve(renderer.backend.device.queue.onSubmittedWorkDone());
      }),
    ),
});
