"""Units of measure and of money, by their names in plain form."""

from typing import NamedTuple


class Unit(NamedTuple):
    kind: str  # units of one kind convert exactly: feet to inches, but not to metres
    size: float = 1


NO_UNIT, CLOCK = Unit(""), Unit("clock")
CURRENCIES = ("sterling", "dollars", "euros")
# A name may be of several kinds. Plurals follow by themselves.
# fmt: off
_NAMES: dict[str, dict[str, float]] = {
    "sterling": {"pound quid gbp": 1, "penny pennies pence p pee": 0.01},
    "dollars": {"dollar buck usd": 1, "cent c penny pennies": 0.01},
    "euros": {"euro eur": 1, "cent c": 0.01},
    "yen": {"yen": 1},
    "rupees": {"rupee": 1},
    "metres": {
        "millimetre millimeter mm": 0.001, "centimetre centimeter cm": 0.01, "metre meter m": 1,
        "kilometre kilometer km": 1000,
    },
    "inches": {"inch inches": 1, "foot feet ft": 12, "yard yd": 36, "mile mi": 63360},
    "grams": {"milligram mg": 0.001, "gram gramme g": 1, "kilogram kilo kg": 1000, "tonne ton": 10**6},
    "ounces": {"ounce oz": 1, "pound lb": 16, "stone": 224},
    "litres": {"millilitre milliliter ml": 0.001, "centilitre centiliter cl": 0.01, "litre liter l": 1},
    "pints": {"pint pt": 1, "quart qt": 2, "gallon gal": 8},
    "spoons": {"teaspoon tsp": 1, "tablespoon tbsp": 3},
    "seconds": {
        "second sec": 1, "minute min": 60, "hour hr h": 3600, "day": 86400, "week wk": 604800,
        "fortnight": 1209600,
    },
    "months": {"month mo mth": 1, "year yr yo": 12, "decade": 120, "century centuries": 1200},
    "mph": {"mph": 1},
    "kph": {"kph kmh kmph": 1},
    "celsius": {"celsius centigrade c degree deg": 1},
    "fahrenheit": {"fahrenheit f degree deg": 1},
    "percent": {"percent": 1},
    "bytes": {"kilobyte kb": 1, "megabyte mb meg": 10**3, "gigabyte gb gig": 10**6, "terabyte tb": 10**9},
    "calories": {"calorie cal kcal": 1},
    "watts": {"watt w": 1, "kilowatt kw": 1000},
    "volts": {"volt v": 1},
    "times": {"time x": 1},
    "bc": {"bc bce": 1},
    "ad": {"ad ce": 1},
}
# What a second number counts when it has no unit of its own: "six foot two", "one pound fifty".
PARTS = {
    Unit("inches", 12): 12, Unit("ounces", 16): 16, Unit("ounces", 224): 14, Unit("metres"): 100,
    Unit("seconds", 60): 60, Unit("seconds", 3600): 60, **{Unit(kind): 100 for kind in CURRENCIES},
}
# fmt: on


def _by_name() -> dict[str, list[Unit]]:
    units: dict[str, list[Unit]] = {}
    for kind, sizes in _NAMES.items():
        for names, size in sizes.items():
            for name in names.split():
                for form in (name, f"{name}s") if len(name) > 1 else (name,):
                    units.setdefault(form, []).append(Unit(kind, size))
    return units


UNITS = _by_name()
UNIT = rf"(?:{'|'.join(UNITS)})\b"
