"""An invented 'Mech, as MegaMek would have saved it in each of its styles."""

HEADERS = {
    "old": "Version:1.0\nMüller\nML-1\n\n",
    "new": "generator:Some Lab\nchassis:Müller\nmodel:ML-1\n\n",
    "newest": "# A licence: with a colon\n#\nuuid:12\ngenerator:Lab\nchassis:Müller\nmodel:ML-1\n",
}
PROSE = "It was built by secretive millers"
KEYS = {
    "Config": "Biped",
    "TechBase": "Inner Sphere",
    "Mass": "70",
    "Engine": "280 Fusion Engine(IS)",
    "Structure": "IS Standard",
    "base chassis heat sinks": "10",
    "Heat Sinks": "12 IS Double",
    "Walk MP": "4",
    "Jump MP": "1",
    "Armor": "Standard(Inner Sphere)",
    "LA Armor": "20",
    "RA Armor": "21",
    "LT Armor": "22",
    "RT Armor": "23",
    "CT Armor": "30",
    "HD Armor": "9",
    "LL Armor": "25",
    "RL Armor": "26",
    "RTL Armor": "5",
    "RTR Armor": "6",
    "RTC Armor": "7",
}
ARM = ["Shoulder", "Upper Arm Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"]
BLOCKS = {
    "Left Arm": [*ARM, "ISMediumLaser", "Medium Laser", *["Particle Cannon"] * 3],
    "Right Arm": [*ARM, *["Autocannon/20"] * 8, "-Empty-", "-Empty-"],
    "Left Torso": ["IS Ammo AC/20", "ISAC20 Ammo", "ISCASE", *["ISDouble Heat Sink"] * 3],
    "Right Torso": ["Autocannon/20", "Autocannon/20 (Split)", "ISMG", "IS Ammo MG - Half"],
    "Center Torso": [
        *["Fusion Engine"] * 3,
        *["Gyro"] * 4,
        *["Engine"] * 3,
        "ISSmallLaser (R) (OMNIPOD)",
        "Jump Jet",
    ],
    "Head": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
    "Left Leg": [*LEG, *["-Empty-"] * 8],
    "Right Leg": LEG,
}


def mtf(style="old", changes=None, header=None):
    """`changes` replaces keys and blocks by name, and None leaves one out."""
    parts = {**KEYS, "Weapons": "9\nPPC, Left Arm\n2 ISMediumLaser, Left Arm\n", **BLOCKS}
    lines = [
        f"{key}:{value}" if isinstance(value, str) else "\n".join([f"{key}:", *value, ""])
        for key, value in (parts | (changes or {})).items()
        if value is not None
    ]
    prose = f"overview:{PROSE}.\n{PROSE}, again\nMass: is what they sold.\n"
    return (header or HEADERS[style]) + "\n".join([*lines, prose])
