from crowdsense.schemas.fields import Money, Output


class Cost(Output):
    votes: int
    money: Money
    """The exact sum of the prices. It is text, since a JSON number would be read as a float."""
    unpriced_votes: int
    """Those of `votes` whose labeler had no price. They add nothing to `money`."""


class Agreement(Output):
    """How often a decision is the crowd's majority, with a 95% interval from `low` to `high`."""

    value: float
    low: float
    high: float
    audits: int
    agreed: int


class Audits(Output):
    done: int
    """Those that found a majority. Agreement is measured on these."""
    tied: int
    pending: int
    dropped: int
    """Given up, because audits were turned off, the panel left, or the item was corrected."""


class Stats(Output):
    items_ended: int
    """Decided or undecided, without gold items."""
    work: Cost
    """Spent on the ended items, up to their decisions."""
    audit: Cost
    """Spent on them afterwards."""
    gold: Cost
    """Spent on gold items."""
    other: Cost
    """Spent on items that have not ended, or were cancelled."""
    everyone: Cost
    """What asking the whole crowd of each ended item would have cost."""
    saved: Cost
    """`everyone` less `work`, `audit` and `gold`."""
    audits: Audits
    agreement: Agreement | None
    """Null until an audit is done."""
    agreement_if_unfinished_disagree: float | None
    """What `agreement.value` would be if every pending and dropped audit had disagreed."""
    by_label: dict[str, Agreement]
    """On the items whose crowd chose that label. A label that no audit has found is left out."""
