"""The demo's task: made-up messages, each as plain or as doubtful as its simulated difficulty."""

from random import Random
from typing import Any

from crowdsense.client import NewItem
from crowdsense.replay.simulation import Case

PROJECT = "demo"
LABELS = ("yes", "no")
SETTINGS: dict[str, Any] = {
    "question": "Is this message spam?",
    "instructions": (
        "Choose yes for a message that nobody asked for and that sells something, or that tries to "
        "get money, a password or a click.\n\n"
        "Choose no for a personal message, or one about something that the reader has ordered, "
        "booked or signed up for.\n\n"
        "The messages are made up, and some are hard to call. Go by your first impression."
    ),
    "hidden_fields": ["simulated_answer"],
}

# Most simulated items are easy, so this makes about one in six doubtful.
_DOUBTFUL = 0.27
_WORDS = {
    "prize": ("a new phone", "a cruise for two", "a gift card", "a laptop", "a sports car"),
    "thing": ("headphones", "running shoes", "garden tools", "curtains", "books", "coffee beans"),
    "day": ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday"),
    "time": ("9:30", "10:15", "11:00", "12:30", "14:00", "16:45"),
    "place": ("the station", "the library", "the corner cafe", "the main entrance", "the park"),
    "topic": ("budget", "launch plan", "floor plan", "survey", "rota", "annual report"),
    "sum": ("$900", "$2,500", "$7,000", "$15,000", "$48,000"),
    "share": ("15%", "20%", "30%", "40%"),
}
# A sender and a text, by the true label and by whether the item is doubtful.
_MESSAGES = {
    ("yes", False): (
        ("winner", "CONGRATULATIONS! You have won {prize}. Claim it TODAY at {link}"),
        ("security", "Your account will be CLOSED in 24 hours. Enter your password at {link}"),
        ("easy-money", "Earn {sum} a week from your sofa! No skills needed. Start now: {link}"),
        ("claims", "A distant relative has left you {sum}. Send your bank details to receive it."),
        ("deals", "CHEAP {thing}!!! 95% off, only 3 left, buy before midnight: {link}"),
        ("loans", "You are pre-approved for {sum}! No checks, no questions. Just pay a small fee."),
        ("invest", "Turn $50 into {sum} by {day}. Guaranteed! The banks hate this trick: {link}"),
        ("lucky-draw", "You are visitor number {number}! Give your card number and get {prize}."),
        ("support", "We found {number} viruses on your computer. Install our cleaner NOW: {link}"),
        ("pharmacy", "Lose ten kilos by {day} with one miracle pill. No prescription: {link}"),
    ),
    ("yes", True): (
        ("delivery", "We could not deliver parcel {number}. A small fee is due: {link}"),
        ("growth", "Just following up on my last note. Do you have ten minutes on {day}?"),
        ("offers", "We thought you might like {share} off {thing}. Have a look: {link}"),
        ("accounts", "Invoice {number} is overdue. Please note that our bank details are new."),
        ("documents", "Someone has shared the {topic} with you. Sign in to read it: {link}"),
        ("careers", "Your profile stood out to us. Would flexible work from home interest you?"),
    ),
    ("no", False): (
        ("colleague", "Can we move our talk about the {topic} to {day} at {time}?"),
        ("friend", "I am running ten minutes late. See you at {place}!"),
        ("orders", "The {thing} that you ordered are on their way, and should arrive on {day}."),
        ("dentist", "A reminder of your check-up on {day} at {time}. Call us if you cannot come."),
        ("colleague", "Thanks for your notes on the {topic}. I will send a new draft by {day}."),
        ("neighbour", "I took in your parcel with the {thing}. Come by any time after {time}."),
        ("library", "The book that you reserved is ready. We will keep it for you until {day}."),
        ("family", "Are you still coming for dinner on {day}? I can pick you up at {place}."),
        ("choir", "This week's rehearsal is on {day}. We meet at {place} as usual."),
        ("office", "The lift will be serviced on {day} from {time}. Please take the stairs."),
    ),
    ("no", True): (
        ("newsletter", "As a member, you get {share} off {thing} this week. Unsubscribe: {link}"),
        ("account", "You asked to reset your password. This link works for one hour: {link}"),
        ("friend", "You will not believe this, I won {prize} in the office raffle!!!"),
        ("billing", "The payment for your order {number} failed. Please check your card."),
        ("feedback", "How are the {thing} that you bought? Tell us, and you could win {prize}."),
        ("colleague", "URGENT: I need your OK on the {topic} before {time} today. {link}"),
    ),
}


def item(case: Case) -> NewItem:
    rng = Random(f"{case.item}:{case.difficulty}")
    sender, text = rng.choice(_MESSAGES[case.truth, case.difficulty > _DOUBTFUL])
    words = {name: rng.choice(choices) for name, choices in _WORDS.items()}
    link = f"example.com/{rng.getrandbits(20):05x}"
    payload = {
        "from": f"{sender}@example.{rng.choice(('com', 'net', 'org'))}",
        "text": text.format(**words, link=link, number=rng.randrange(1_000, 10_000)),
        "simulated_answer": case.truth,
    }
    return NewItem(id=case.item, payload=payload)
