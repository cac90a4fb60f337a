"""What the lobby says of a plan: all of it, or more on request."""

from voicehost.cues import Say, say
from voicehost.evening import dealing
from voicehost.evening.plan import Plan
from voicehost.host.lines import script
from voicehost.seats import computer


def summary(plan: Plan) -> list[Say]:
    game, title = plan.kind, plan.kind.nickname or plan.kind.title
    teams = [
        say("lobby.team" if team and names != (team,) else "lobby.everyone", team=team, players=names)
        for team, names in plan.teams
    ]
    if plan.opponent:
        teams.append(say("lobby.against", name=computer.NAME, level=plan.opponent))
    if plan.children and game.has_childrens_questions:
        teams.append(say("lobby.children", players=plan.children))
    chosen: list[str | Say] = [choice for rule, choice in plan.rules.items() if rule in game.house_rules]
    chosen += [
        say("lobby.pack", pack=name)
        for name, pack in dealing.pack_names(plan.game).items()
        if pack in plan.packs
    ]
    offer = f"{plan.game}.offer"
    remarks = (
        (say("lobby.chosen", chosen=chosen), chosen),
        (say("lobby.one_length", game=title), "rounds" in plan.rules and "rounds" not in game.house_rules),
        (say(offer), offer in script() and not plan.rules),
        (say("lobby.levels_and_lengths" if game.quick else "lobby.levels"), plan.opponent and not plan.level),
        (say("lobby.a_rival"), len(plan.players) == 1 and not plan.opponent),
    )
    return [say("lobby.summary", "heard", game=title, teams=teams), *(line for line, apt in remarks if apt)]


def about(wish: str, plan: Plan, microphones: int) -> list[Say]:
    game, packs = plan.as_game(), list(dealing.pack_names(plan.game))
    if wish == "rules":
        return [say(f"{game.name}.rules")]
    if wish == "list":
        return [say("lobby.packs", packs=packs)]
    if wish == "sounds":  # each one, then what it means
        names = {f"side_{side}": seat.name for side, seat in enumerate(game.seats())}
        lines = [line for line in script() if line.startswith(f"{game.name}.sounds.")]
        return [say("lobby.tour"), *(say(line, line.rpartition(".")[2], **names) for line in lines)]
    offers = game.offers(plan.lineup, microphones)
    house = [say(f"{game.name}.house.{rule}", options=choices) for rule, choices in offers.items()]
    examples = sorted(packs[1:], key=lambda name: name != "children")[:2]
    return [say("lobby.options", examples=examples), *house, say(f"{game.name}.more"), say("lobby.changes")]
