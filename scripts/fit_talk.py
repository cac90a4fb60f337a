"""Fits content/judge/talk.npz to the model-labelled lines in scripts/talk, in about ten minutes. (Linux)

    uv run --group fit python scripts/fit_talk.py

The bundled cards' answers fill the frames too. Every utterance is also roughened, as speech and typing are.
"""

import re
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple

import jax
import numpy as np
import optax

from voicehost import packs
from voicehost.cards import Survey
from voicehost.english.grammar import FILLERS, MURMURS
from voicehost.host.phrases import HARMLESS
from voicehost.judge import features, lexicon, network, sentence_model
from voicehost.judge.intent import FITTED, STEP
from voicehost.models import model

DECISIONS = (
    "yes",
    "no",
    "ready",
    "play",
    "pass",
    "walk away",
    "fifty fifty",
    "ask the audience",
    "phone a friend",
)
TALK = ("remark", "thinking", "stuck")
OPENERS = ("Oh", "Um", "Er", "Well", "Right", "Okay", "Sorry", "Ooh", "Hang on", "So", "Wait", "Hmm")
CLAUSE = re.compile(r"(i|you|they|he|she|it|we|there|someone)\b|(the|my|your|their) \w+ \w+", re.I)
FILLINGS = 5  # of each frame
VOCABULARY, WIDTH = 800, 56
EPOCHS, BATCH, RATE, DECAY, SMOOTHING = 16, 128, 4e-3, 0.2, 0.02
# How often each is hidden. With the meanings gone, it learns to do without the sentence model.
HIDDEN = {"word": 0.25, "number of a meaning": 0.4, "all meanings": 0.2}


class Example(NamedTuple):
    """A head learns nothing from an example that has no label for it."""

    text: str
    acts: str = ""
    commands: str = ""
    decisions: str = ""
    guess: range = range(0)  # its place in the text


def read() -> dict[str, list[str]]:
    lines = defaultdict(list)
    for file in sorted((Path(__file__).parent / "talk").glob("*.txt")):
        for line in file.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                label = line.strip("[]")
            elif line and not line.startswith("#"):
                lines[label].append(line)
    return lines


def card_answers() -> list[str]:
    answers = [
        answer for card in packs.bundled().cards if isinstance(card, Survey) for answer in card.answers
    ]
    return sorted({text for answer in answers for text in (answer.text, *answer.aliases)})


def lone_words(lines: dict[str, list[str]]) -> list[str]:
    """A word that turns up in talk is still an answer when it is said alone, unless it is talk alone too."""
    said = [[word[0].lower() for word in features.words_of(line)] for many in lines.values() for line in many]
    words = {word for line in said for word in line} - {line[0] for line in said if len(line) == 1}
    return sorted(word for word in words - FILLERS - MURMURS if len(word) > 2 and lexicon.senses(word))


def rough(text: str, chance: Random, opener: float) -> str:
    """Often without its commas, which typists and recognisers both leave out."""
    if chance.random() < opener:
        text = f"{chance.choice(OPENERS)}, {text}"
    return re.sub(r"[,.!?…](?!\d)", "", text) if chance.random() < 0.4 else text


def filled(frame: str, act: str, answers: list[str], chance: Random) -> Example:
    before, after = rough(frame, chance, 0.1).replace("{other}", chance.choice(answers)).split("{}")
    guess = chance.choice(answers)
    if " " not in guess and not guess.endswith(("s", "ing")) and chance.random() < 0.5:
        article = "an" if guess[0].lower() in "aeiou" else "a"
        guess = f"{chance.choice([article] * 4 + ['the', 'your', 'my'])} {guess}"
    return Example(before + guess + after, act, guess=range(len(before), len(before + guess)))


def marked(line: str) -> Example:
    before, guess, after = re.split("[{}]", line)
    return Example(before + guess + after, "guess", guess=range(len(before), len(before + guess)))


def labelled(text: str, label: str) -> Example:
    if label in TALK:
        return Example(text, label)
    if label in (*DECISIONS, "undecided"):
        return Example(
            text, "remark" if label in ("yes", "no", "ready", "undecided") else "", decisions=label
        )
    return Example(text, "request" if label in HARMLESS else "", commands=label)


def examples(lines: dict[str, list[str]], chance: Random) -> list[Example]:
    own, frames = lines.pop("answer"), {act: lines.pop(act) for act in ("guess", "settled")}
    whole = [line for line in frames["guess"] if "{}" not in line]
    frames["guess"] = [re.sub(r"\{(?!other\}).+?\}", "{}", line) for line in frames["guess"]]
    answers = own * 2 + card_answers()
    found = [Example(answer, "guess", guess=range(len(answer))) for answer in answers]
    # "The car broke down" is an answer alone, but after other talk it is far likelier to be more talk.
    answers = [answer for answer in answers if not CLAUSE.match(answer)]
    things = [answer for answer in answers if len(answer.split()) <= 2]
    found += [filled(frame, act, answers, chance) for act in frames for frame in frames[act] * FILLINGS]
    found += [marked(rough(line, chance, opener)) for line in whole for opener in (0, 0, 0.3, 0.3)]
    found += [filled("{}", "guess", answers, chance) for _ in own]
    found += [Example(word, "guess", guess=range(len(word))) for word in lone_words(lines)]
    talk = lines["remark"] + lines["thinking"]
    short = [line.rstrip(".") for line in talk if len(line.split()) <= 7]
    for aside in chance.sample(short, len(short) // 2):  # it often comes in the same breath as a guess
        frame = chance.choice([chance.choice(frames["guess"]), "{}"])
        found.append(filled(f"{aside}, {frame}", "guess", things, chance))
        found.append(filled(f"{frame.rstrip('.')}, {chance.choice(short)}", "guess", things, chance))
        found.append(labelled(rough(f"{aside}, {chance.choice(talk)}", chance, 0), "remark"))
    for label, many in lines.items():
        for opener in 0, 0.2, 0.4:
            found += [labelled(rough(line, chance, opener), label) for line in many]
    # Other talk is no command and no decision, though a little of it may sound like one.
    found += [Example(line, "", "unknown", "undecided") for line in chance.sample(talk, 1500) + answers[::6]]
    return found


def arrays(found: list[Example], names: dict[str, list[str]]) -> dict[str, np.ndarray]:
    minilm = sentence_model.load(model("minilm").fetch())
    vocabulary = {word: number for number, word in enumerate(names["vocabulary"])}
    columns = defaultdict(list)
    for example in found:
        words = features.words_of(example.text)
        rows = {
            "numbers": features.numbered(words, vocabulary),
            "shapes": features.shapes(words),
            "meanings": features.meanings(words, minilm).astype(np.float16),
            "present": np.ones((len(words), 1), np.float32),
            "guess": np.array([word.start() in example.guess for word in words], np.float32),
        }
        for name, row in rows.items():
            columns[name].append(np.pad(row, [(0, features.MOST_WORDS - len(row)), (0, 0)][: row.ndim]))
        for head in network.HEADS:
            columns[head].append([getattr(example, head) == label for label in names[head]])
    return {name: np.array(column) for name, column in columns.items()}


def loss(weights, batch, key):
    numbers, meanings, present = batch["numbers"], batch["meanings"].astype("float32"), batch["present"]
    shapes = numbers.shape, (len(numbers), 1, features.MEANING), (len(numbers), 1, 1)
    word, number, whole = map(jax.random.bernoulli, jax.random.split(key, 3), HIDDEN.values(), shapes)
    meanings *= ~number * ~whole / (1 - HIDDEN["number of a meaning"])
    scores = network.scores(weights, numbers * ~word, batch["shapes"], meanings, present)
    has_guess = batch["guess"].max(axis=1, keepdims=True) * present[..., 0]
    total = 0.5 * (optax.sigmoid_binary_cross_entropy(scores["guess"], batch["guess"]) * has_guess).sum()
    for head in network.HEADS:
        wanted = optax.smooth_labels(batch[head].astype("float32"), SMOOTHING)
        total += optax.softmax_cross_entropy(scores[head], wanted) @ batch[head].any(axis=1)
    return total / len(numbers)


def fit(data: dict[str, np.ndarray], random: np.random.Generator) -> dict[str, np.ndarray]:
    sizes = {
        "vocabulary": (VOCABULARY, WIDTH),
        "shapes": (data["shapes"].shape[2], WIDTH),
        "meanings": (features.MEANING, WIDTH),
        "guess": (WIDTH + 1,),
        **{f"layer {layer}": (4 * WIDTH + 1, WIDTH) for layer in range(network.LAYERS)},
        **{head: (2 * WIDTH + features.MEANING + 1, data[head].shape[1]) for head in network.HEADS},
    }
    weights = {name: random.normal(0, 0.04, size).astype(np.float32) for name, size in sizes.items()}
    count = len(data["present"])
    optimiser = optax.adamw(
        optax.cosine_onecycle_schedule(EPOCHS * (count // BATCH), RATE), weight_decay=DECAY
    )
    state = optimiser.init(weights)

    @jax.jit
    def step(weights, state, batch, seed):
        change, state = optimiser.update(jax.grad(loss)(weights, batch, jax.random.key(seed)), state, weights)
        return optax.apply_updates(weights, change), state

    for _ in range(EPOCHS):
        for some in random.permutation(count)[: count - count % BATCH].reshape(-1, BATCH):
            batch = {name: column[some] for name, column in data.items()}
            weights, state = step(weights, state, batch, random.integers(2**31))
    return {
        name: np.round(np.array(each) / STEP).clip(-127, 127).astype(np.int8)
        for name, each in weights.items()
    }


def main() -> None:
    lines = read()
    talk = (line for label, many in lines.items() if label != "answer" for line in many)
    common = Counter(features.spelling(word) for line in talk for word in features.words_of(line))
    found = examples(lines, Random(0))
    names = {head: sorted({getattr(example, head) for example in found} - {""}) for head in network.HEADS}
    names["vocabulary"] = ["", *(word for word, _ in common.most_common(VOCABULARY - 1))]
    weights = fit(arrays(found, names), np.random.default_rng(0))
    np.savez_compressed(FITTED, **weights, **{f"{part} names": many for part, many in names.items()})


if __name__ == "__main__":
    main()
