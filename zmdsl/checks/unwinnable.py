"""Explains the deals that cannot be won: one diagnostic for each root cause, and a fix."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from zmdsl.checks.case import Case
from zmdsl.checks.failures import GATE_BLOCKS, NEVER_HAPPENS, TEAM_CUT_OFF, Cause
from zmdsl.checks.fixes import proved_fix
from zmdsl.checks.inquiry import Inquiry
from zmdsl.checks.naming import deal_text
from zmdsl.checks.teams import team_sizes
from zmdsl.checks.why_not import Reasons
from zmdsl.diagnostics import Diagnostic, Label
from zmdsl.english import capitalised, counted, team_text
from zmdsl.logic.system import Deal
from zmdsl.mission.model import Goal
from zmdsl.prover.atlas import Atlas
from zmdsl.prover.proof import Proof

MAX_CAUSES_SOUGHT = 12
MAX_CAUSES_SHOWN = 3


def explain_failure(case: Case, proof: Proof) -> list[Diagnostic]:
    atlas = proof.atlas
    found = atlas and case.budget.run(
        lambda: list(islice(findings(case, atlas), MAX_CAUSES_SOUGHT))
    )
    if not atlas or not found:
        message = "The goals cannot all be met, and time ran out before the cause was found."
        return [NEVER_HAPPENS.at(case.mission.spans["win"], message, "Raise `--timeout`.")]
    shown = found[:MAX_CAUSES_SHOWN]
    diagnostics = [_diagnostic(case, one, proof.total) for one in shown]
    if others := proof.total - (proof.winnable or 0) - sum(one.deals for one in shown):
        more = f"{diagnostics[-1].message} Other causes spoil {counted(others, 'more shuffle')}."
        diagnostics[-1] = replace(diagnostics[-1], message=more)
    causes = [one.cause for one in found]
    if fix := case.budget.run(lambda: proved_fix(case, atlas, causes, [one.deal for one in found])):
        help = f"{fix.text} With that change the mission is proved winnable."
        diagnostics = [replace(one, help=help, fix=fix.edits) for one in diagnostics]
    if causes[0].code in (TEAM_CUT_OFF, GATE_BLOCKS):
        sizes = team_sizes(case, case.team - 1)
        if any(sizes.values()):
            help = f"{diagnostics[0].help} As it stands: {team_text(sizes)}"
            diagnostics[0] = replace(diagnostics[0], help=help)
    return diagnostics


@dataclass(frozen=True)
class Finding:
    goal: Goal
    cause: Cause
    deals: int
    """How many it spoils that no earlier finding does."""
    deal: Deal
    """One of them."""


def findings(case: Case, atlas: Atlas) -> Iterator[Finding]:
    failing = atlas.all_deals - atlas.winnable
    while failing:
        inquiry = Inquiry(case, atlas, failing)
        goal, cause = Reasons(inquiry).first_failure()
        yield Finding(goal, cause, atlas.count(inquiry.scope), inquiry.deal)
        failing -= inquiry.scope


def _diagnostic(case: Case, finding: Finding, total: int) -> Diagnostic:
    goal, cause = finding.goal, finding.cause
    if finding.deals == total:
        message = f'The goal "{goal.title}" can never be met. {capitalised(cause.text)}'
    else:
        example = "" if cause.keys else f" (say, with {deal_text(case.mission, finding.deal)}),"
        message = (
            f"In {finding.deals:,} of {total:,} shuffles{example} {cause.text} "
            f'The goal "{goal.title}" can then never be met.'
        )
    related = [] if goal.span.holds(cause.span) else [Label(goal.span, "the first goal that fails")]
    return cause.code.at(cause.span, message, cause.advice, *related)
