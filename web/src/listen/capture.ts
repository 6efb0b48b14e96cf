/** The phone's microphone, as packets of sound. */

import worklet from "./worklet?worker&url";

export type Trouble = "insecure" | "refused" | "missing" | "broken";

// The referee tells speakers apart by how each phone hears the room, which these would distort.
const RAW = { autoGainControl: false, noiseSuppression: false, echoCancellation: false };

export function troubleOf(error: unknown): Trouble {
  const { name } = error as { name?: string };
  if (!isSecureContext) return "insecure";
  if (name === "NotAllowedError" || name === "SecurityError") return "refused";
  return name === "NotFoundError" ? "missing" : "broken";
}

/** Opens the microphone, and gives the way to close it. `lost` is for a call or a pulled plug. */
export async function capture(take: (packet: Int16Array<ArrayBuffer>) => void, lost: () => void) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { ...RAW, channelCount: 1 } });
  let context: AudioContext | undefined;
  // A phone that has been locked suspends its sound, and may want a tap to carry on.
  const resume = () => void context?.resume().catch(lost);
  const chances = ["visibilitychange", "click"];
  function close() {
    for (const chance of chances) document.removeEventListener(chance, resume);
    for (const track of stream.getTracks()) track.stop();
    context?.close();
    context = undefined;
  }
  try {
    context = new AudioContext();
    const [track] = stream.getAudioTracks();
    const packer = await pack(context, stream);
    packer.port.onmessage = ({ data }) => context && !track?.muted && take(data);
    track?.addEventListener("ended", lost);
    for (const chance of chances) document.addEventListener(chance, resume);
    return close;
  } catch (error) {
    close();
    throw error;
  }
}

async function pack(context: AudioContext, stream: MediaStream): Promise<AudioWorkletNode> {
  await context.audioWorklet.addModule(worklet);
  const packer = new AudioWorkletNode(context, "packer", {
    channelCount: 1,
    channelCountMode: "explicit",
  });
  const frequency = Math.min(7000, context.sampleRate / 2);
  const lowPass = new BiquadFilterNode(context, { frequency, Q: 0 });
  // The packer puts out silence, but some browsers run only what leads to the speakers.
  context.createMediaStreamSource(stream).connect(lowPass).connect(packer);
  packer.connect(context.destination);
  return packer;
}
