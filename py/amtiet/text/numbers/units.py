"""The currencies and measures that follow a number, and the ways to write each."""

# A unit's usual reading: its abbreviations, then its other names.
_UNITS = {
    "phần trăm": ("%", ""),
    "phần nghìn": ("‰", "phần ngàn"),
    "độ": ("°, º", ""),
    "đồng": ("đ, ₫, vnd, vnđ", "việt nam đồng, đồng việt nam"),
    "đô la": ("$, usd, us$", "đô, đôla, dollar, dollars, đô la mỹ, đô la mĩ, đô mỹ, đô mĩ"),
    "euro": ("€, eur", "ơ rô"),
    "bảng": ("£, gbp", "bảng anh"),
    "yên": ("¥, jpy", "yên nhật"),
    "giờ": ("h", ""),
    "phút": ("p, ph", ""),
    "giây": ("s", ""),
    "mét": ("m", "met"),
    "mét vuông": ("m2, m²", "m vuông, m 2"),
    "mét khối": ("m3, m³", "m khối, m 3, khối"),
    "ki lô mét": ("km", "kilomet, kilômét, kilômet, kilomét, kí lô mét, ký lô mét, cây số, cây"),
    "ki lô mét vuông": ("km2, km²", "km vuông, km 2"),
    "ki lô mét trên giờ": ("kmh, kph", ""),
    "dặm trên giờ": ("mph", "dặm một giờ, dặm mỗi giờ"),
    "đề xi mét": ("dm", "đêximét"),
    "xen ti mét": (
        "cm",
        "centimet, centimét, xentimét, xentimet, xăng ti mét, cen ti mét, xen ti, xăng ti, phân",
    ),
    "xen ti mét vuông": ("cm2, cm²", "cm 2"),
    "xen ti mét khối": ("cm3, cm³, cc", "phân khối, cm 3, xê xê"),
    "mi li mét": ("mm", "milimet, milimét, millimet, mi li, li, ly"),
    "na nô mét": ("nm", "nanomet, nanômét"),
    "feet": ("", "foot, ft, phít"),
    "inch": ("", "inches, inh"),
    "héc ta": ("ha", "hecta, hécta, héc"),
    "gam": ("g, gr", "gram, gờ ram"),
    "mi li gam": ("mg", "miligam, miligram"),
    "ki lô gam": (
        "kg",
        "kilogam, kilôgam, kilogram, ký, kí, ký lô, kí lô, ki lô, kilô, kilo, kí lô gam, "
        "ký lô gam, ki lô gram, cân",
    ),
    "lít": ("l", "lit"),
    "mi li lít": ("ml", "mililít, mililit"),
    "oát": ("w", "watt"),
    "ki lô oát": ("kw", "kilowatt, kilôoát"),
    "ki lô oát giờ": ("kwh", ""),
    "mê ga oát": ("mw", "megawatt"),
    "vôn": ("v", "volt"),
    "héc": ("hz", "hertz"),
    "mê ga héc": ("mhz", "megahertz"),
    "gi ga héc": ("ghz", "gigahertz"),
    "ki lô bai": ("kb", "kilobyte"),
    "mê ga bai": ("mb", "megabyte, mê ga, mê"),
    "gi ga bai": ("gb", "gigabyte, ghi ga bai, gi ga, ghi ga, ghi, gi"),
    "tê ra bai": ("tb", "terabyte"),
    "ki lô ca lo": ("kcal", "kilocalo"),
    "trước công nguyên": ("tcn", ""),
    "sau công nguyên": ("scn", ""),
}
ABBREVIATIONS = {
    short: name for name, (listed, _) in _UNITS.items() for short in listed.split(", ") if short
}
# From every way to write or say a unit, in lower case, to its usual reading.
UNITS = (
    {other: name for name, (_, listed) in _UNITS.items() for other in listed.split(", ") if other}
    | {name: name for name in _UNITS}
    | ABBREVIATIONS
)
FEET, INCHES = ([way for way in UNITS if UNITS[way] == name] for name in ("feet", "inch"))
POWERS = {"2": "vuông", "3": "khối"}
SHORT_SCALES = {"k": "nghìn", "tr": "triệu"}

# How the letters of a code such as `B52` or `4G` are said.
_LETTERS = (
    "b bê bờ bi, c xê cờ xi si, d đê dê đi, đ đê đờ, f ép, g gờ gi giê, h hát hắt, j gi, "
    "k ca cây, l lờ, m mờ em, n nờ en, p pê pi, q quy qui kiu, r rờ, s ét, t tê tờ ti, "
    "v vê vờ vi, x ích, y i, z dét"
)
LETTER_NAMES = {letter: names for letter, *names in map(str.split, _LETTERS.split(", "))}
