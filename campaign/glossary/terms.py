"""The terms that every campaign has. A system's own meaning for a word comes before these."""

from rules.glossary import Glossary, terms_from_text

MONEY = """
Treasury
    The money that a faction holds: the sum of its ledger.
Ledger
    Every sum that a faction has gained or spent. An entry is never edited, only reversed.
Balance
    What the treasury held just after this entry.
Income
    What a faction receives on each pay day, before it pays its units.
Pay day | Pay days
    The first day of each month. Factions get their income, then pay for the month that has ended.
Pay | Upkeep | Monthly pay | Wages
    What a unit costs on each pay day, for a month that it began trained.
Arrears | Owed | Still owed
    Pay that a unit has missed. It is paid by whole months, once the month's own pay is met.
Unpaid | Missed pay days
    The unit has missed a pay day and is still owed for it.
Written off
    Owed no longer, though it was never paid.
Runs dry | Treasury runs dry
    The first pay day on which a unit goes unpaid or the faction must borrow, if nobody recruits,
    fights or spends before then.
Forecast
    What the coming months will bring if nobody recruits, fights or spends.
Recurring | Recurring payment | Recurring payments
    A sum that is paid on every pay day, after income and before wages, even into debt.
Loot
    Money that the GM awards after a battle.
Reversed
    Cancelled by an opposite entry. Both stay in the ledger.
Keeps no books
    The faction has no treasury. Its units cost nothing, need no training and draw no pay.
"""

UNITS = """
Design | Designs
    A kind of unit. A unit copies its design when it is recruited, so later edits leave it alone.
Training | In training
    The time from recruiting a unit to its ready date. Until then it cannot fight and draws no pay.
Paused
    Its training has stopped, and goes on from the same point when the GM resumes it.
Ready
    Trained and in service.
Fit to fight
    Ready, and not kept back by missed pay or anything else. Only these count in an army's figures.
Stood down
    It has missed too much pay, and will not deploy until its arrears are paid.
In battle | In a battle
    It cannot change its army, figures or status until the battle's aftermath is applied.
Disbanded
    Sent home for good. It draws no pay and keeps its record, and the GM can restore it.
Retired
    No longer in use, but kept for the record. The GM can restore it.
Overridden | Override | Overrides
    The GM has set this figure by hand. Figures that depend on it follow.
Waiver | Needs a waiver
    The rules do not allow this design, so only the GM can recruit it.
Open to players
    Players can see this design and recruit it.
Revealed
    Everyone in the campaign can see that it exists, though not all that its owner sees.
"""

BATTLES = """
Aftermath | Awaits its aftermath
    The step that carries a battle's losses and loot back to the campaign. The GM checks it first.
Practice | Practice battle
    A battle that changes nothing in the campaign.
On paper | Paper battle
    A battle that was fought away from Muster. The GM records its result.
Called off
    Ended with no aftermath. Its units went home as they came.
Hidden | Reserves | Hidden reserves
    Waiting off the board. Only the GM and its owners know of it until the GM reveals it.
Withdrawn | Withdrew
    It left the battle as it was, and goes home.
Survived
    It goes home, with whatever harm it took.
Bot | The bot
    Muster's own player. It can run an army, suggest an order or fight a battle to its end.
Temperament | Cautious | Balanced | Reckless
    How much risk the bot takes: cautious, balanced or reckless.
Ruling | Rulings
    A change that the GM makes by hand. It is logged, and can be undone like an order.
Real dice
    Muster asks for each roll, so that the table can throw its own dice.
Odds
    How often each side wins when bots fight on from this position many times.
Cost to replace
    What an army's losses would cost to make good, on average over the bots' battles.
Months to replace | Days to replace
    The longest training that an army's replacements would need, on average over the bots' battles.
"""

TABLE = """
Faction | Factions
    A power in the war, with its own treasury, units and players.
Advance
    Moving the campaign's date on. Training, income, pay and recovery happen only then.
Chronicle
    The campaign's dated history. Each reader sees only what their factions know.
Dispatch | Dispatches
    A faction's news from one advance: its battles, its events and its treasury.
Scout report | Scout reports
    What the GM has told a faction of another's army. It never updates, and it may be wrong.
Request | Requests | Pending
    Something that a player has asked for. It sets no money aside while it waits for the GM.
Stale
    The request could not be made today, or its price has risen since.
Spectator
    A member who has no faction, and sees only what is open to everyone.
House rules
    The campaign's own settings for its rules. A battle keeps those that it began with.
"""

GLOSSARY = Glossary(
    {
        "Money": terms_from_text(MONEY),
        "The roster": terms_from_text(UNITS),
        "Running battles": terms_from_text(BATTLES),
        "The campaign": terms_from_text(TABLE),
    }
)
