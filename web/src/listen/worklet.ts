/** On the audio thread: turns the microphone's own rate into packets of 16 kHz, 16-bit sound. */

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

const RATE = 16_000;
const PACKET = RATE / 10;

class Packer extends AudioWorkletProcessor {
  private readonly packet = new Int16Array(PACKET);
  private filled = 0;
  private sum = 0;
  private weight = 0;

  /** Each sample sent is the mean of the microphone's samples that it spans. */
  process(inputs: Float32Array[][]): boolean {
    for (const sample of inputs[0]?.[0] ?? []) {
      this.sum += sample * (RATE / sampleRate);
      this.weight += RATE / sampleRate;
      while (this.weight >= 1) {
        this.weight -= 1;
        this.put(this.sum - sample * this.weight);
        this.sum = sample * this.weight;
      }
    }
    return true;
  }

  private put(sample: number): void {
    this.packet[this.filled++] = Math.max(-1, Math.min(sample, 1)) * 32_767;
    if (this.filled < PACKET) return;
    this.port.postMessage(this.packet);
    this.filled = 0;
  }
}

registerProcessor("packer", Packer);

export {};
