/** Pitches in hertz, played one after another. They differ in shape, for someone who is looking at the tags. */
const TUNES = {
  read: { pitches: [1200], seconds: 0.03, wave: 'sine' },
  good: { pitches: [880, 1320], seconds: 0.07, wave: 'sine' },
  waiting: { pitches: [660, 0, 660], seconds: 0.09, wave: 'triangle' },
  bad: { pitches: [220, 165], seconds: 0.18, wave: 'square' },
} as const
export type Sound = keyof typeof TUNES

const VOLUME = 0.2

let audio: AudioContext | undefined

/** A phone lets a page make sounds only if it asked during a tap or a key press. */
export function allowSounds(): AudioContext {
  audio ??= new AudioContext()
  if (audio.state !== 'running') audio.resume().catch(() => undefined)
  return audio
}

export function play(sound: Sound): void {
  // Otherwise they would pile up, and all sound at the first tap.
  if (!audio) return
  const { pitches, seconds, wave } = TUNES[sound]
  const start = audio.currentTime
  const tone = new OscillatorNode(audio, { type: wave })
  for (const [nth, pitch] of pitches.entries()) tone.frequency.setValueAtTime(pitch, start + nth * seconds)
  tone.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination)
  tone.start(start)
  tone.stop(start + pitches.length * seconds)
}
