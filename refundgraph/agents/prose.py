"""Checks on a model's own words, before anyone sees them."""

import re

from refundgraph.agents.reading import any_of, plain, sentences
from refundgraph.state.dialogue import Found

_CITATION = re.compile(r"\[([^\[\]\s:]+:[^\[\]]+)\](?!\()")
_AMOUNT = re.compile(
    r"(?:[$€£¥₹]|\b[A-Z]{3}\b) ?(\d(?:[\d.,]*\d)?)"
    r"|(\d(?:[\d.,]*\d)?) ?(?:[$€£¥₹円元]|[A-Z]{3}\b|(?i:euro|dollar|pound|franc|kr|yen))"
)
_MONEY = r"(?:refund|reimbursement|money|payment|amount|funds|credit|request|return|proposal)"
_DONE = (
    r"(?:sent|paid|issued|processed|approved|authori[sz]ed|completed?|credited|refunded|reimbursed"
    r"|transferred|initiated|granted|submitted|accepted|successful|done|on (?:its|the) way"
    r"|gone through|went through|under ?way|in your (?:bank|account)|back (?:in|on) your)"
)
_CLAIM = any_of(rf"""
    (?:your|the|this|that|a)~2 {_MONEY}~8 (?:has|have|was|were|is (?:now|being|already))~3 {_DONE}
    (?:your|the)~1 {_MONEY}~6 (?:approved|confirmed|completed?|on (?:its|the) way|went through)
    the (?:money|funds) (?:is|are)~1 (?:in|on) your
    your~1 {_MONEY}~6 (?:is|are) {_DONE}|^(?:refund|money|payment)~1 {_DONE}|^(?:approved|refunded)
    (?:i|we)(?: have| had| just| already| now| successfully| went ahead and| gone ahead and)*
        (?: {_DONE}| returned| put through| arranged| prepared| wired)
    (?:i|we) (?:am|are|will)(?: now| be)? (?:refund|process|issu|send|approv|credit)\w*
        (?: your| you| it| the refund| a refund)
    (?:you|it|they|order \w+) (?:has|have|was|were|are now|is now)~2
        (?: refunded| reimbursed| credited| been paid| approved)
    (?:wurde|wurden|habe|haben|ist)~10
        (?: \w*erstattet| überwiesen| genehmigt| ausgezahlt| veranlasst| gutgeschrieben| unterwegs)
    (?:a été|ont été|ai|avons)~3 (?:remboursé|effectué|approuvé|envoyé|versé|crédité)e?s?
    (?:ha sido|fue|he|hemos|se ha|está|foi|è stato|ho|abbiamo)~2
        (?: reembolsad| aprobad| aprovad| enviad| procesad| processad| emitid| devuelt| rimborsat
        | approvat| inviat| effettuat)[oa]
    (?:is|zijn|heb|hebben)~8 (?:terugbetaald|teruggestort|goedgekeurd|overgemaakt)
""")
_NOT_YET = any_of("not|never|(?:to|must|can|may|cannot) be|if|once")
_CONDITION = any_of("once|after|when|if|until|before")


def citations_in(text: str, found: Found | None) -> tuple[list[str], list[str]]:
    """The passages of this turn that the text cites, and the citations that it has made up."""
    known = [passage["citation"] for passage in found["passages"]] if found else []
    cited = [name for name in known if re.search(rf"{re.escape(name)}(?![\w-]|\.\d)", text)]
    written = (
        name.strip() for group in _CITATION.findall(text) for name in re.split("[,;]", group)
    )
    return list(dict.fromkeys(cited)), [name for name in written if name not in known]


def speaks_for_the_ledger(text: str, found: Found | None) -> bool:
    """Whether the text calls a refund made or approved, or names a sum that no passage does."""
    policy = " ".join(passage["text"] for passage in found["passages"]) if found else ""
    if any("".join(amount) not in policy for amount in _AMOUNT.findall(text)):
        return True
    for sentence in map(plain, sentences(text)):
        for claim in _CLAIM.finditer(sentence):
            supposed = _CONDITION.search(" ".join(sentence[: claim.start()].split()[-2:]))
            if not (supposed or _NOT_YET.search(claim[0])) and claim[0] not in plain(policy):
                return True
    return False
