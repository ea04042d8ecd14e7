import { createJobs, type Jobs } from './jobs';

let percent = 0;

const jobs = createJobs((share) => {
  if (Math.floor(share * 100) === percent) return;
  percent = Math.floor(share * 100);
  self.postMessage(share);
});

self.onmessage = ({ data }: MessageEvent<{ name: keyof Jobs; input: never }>) =>
  // A rejection alone would not reach the page. An error that is reported does.
  jobs[data.name](data.input).then((result) => self.postMessage(result), reportError);
