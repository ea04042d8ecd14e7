import { expose } from 'comlink';
import { Device } from '../device';
import { openDatabase } from '../indexed-db';
import { Jobs } from './jobs';

expose(new Jobs(new Device({ database: openDatabase() })));
