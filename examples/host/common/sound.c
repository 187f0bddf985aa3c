/* A small synthesiser: a few sliding notes and one steady hum, all triangle waves. */
#include "backend.h"

enum { VOICES = 8 };
#define SAMPLE_TIME (1.0f / BACKEND_SAMPLE_RATE)
#define BEEP_VOLUME 0.09f /* all voices and the hum together stay within 1 */
#define HUM_VOLUME 0.25f
#define HUM_EASING 0.001f /* share of a change in volume taken each sample: a sudden one would click */
#define HUM_DETUNE 1.51f  /* a second tone, just off a fifth above, makes the hum throb */

static struct voice { float from_hz, to_hz, seconds, left, phase; } voices[VOICES];
static int next_voice;

static struct { float hz, wanted_volume, volume, phase[2]; } hum;

void host_beep(float from_hz, float to_hz, float seconds) {
    voices[next_voice] = (struct voice){from_hz, to_hz, seconds, seconds, 0};
    next_voice = (next_voice + 1) % VOICES;
}

void host_hum(float hz, float volume) {
    if (volume > 0) hum.hz = hz; /* else fade out at the old pitch */
    hum.wanted_volume = volume > 1 ? 1 : volume > 0 ? volume : 0;
}

static float triangle(float *phase, float hz) {
    if (hz > 0 && hz < BACKEND_SAMPLE_RATE) *phase += hz * SAMPLE_TIME;
    if (*phase >= 1) *phase -= 1;
    return *phase < 0.5f ? 4 * *phase - 1 : 3 - 4 * *phase;
}

static float next_sample(void) {
    hum.volume += (hum.wanted_volume - hum.volume) * HUM_EASING;
    float throb = (triangle(&hum.phase[0], hum.hz) + triangle(&hum.phase[1], hum.hz * HUM_DETUNE)) / 2;
    float sample = HUM_VOLUME * hum.volume * throb;
    for (struct voice *voice = voices; voice < voices + VOICES; voice++) {
        if (!(voice->left > 0)) continue;
        float share_left = voice->left / voice->seconds;
        float hz = voice->to_hz + (voice->from_hz - voice->to_hz) * share_left;
        sample += BEEP_VOLUME * share_left * triangle(&voice->phase, hz);
        voice->left -= SAMPLE_TIME;
    }
    return sample;
}

void backend_mix(float *samples, int count) {
    for (int i = 0; i < count; i++) samples[i] = next_sample();
}
