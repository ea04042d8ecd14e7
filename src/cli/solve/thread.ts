import { parentPort, workerData } from 'node:worker_threads';
import { answer, type Puzzle } from './puzzle';

parentPort?.on('message', (puzzle: Puzzle) => parentPort?.postMessage(answer(puzzle, workerData)));
