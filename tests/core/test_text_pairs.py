"""A hypothesis is read in the light of its reference."""

import json
from itertools import permutations
from pathlib import Path

import pytest

import amtiet
from amtiet.segmentation.units import UNITS

CASES = json.loads((Path(__file__).parents[1] / "cases" / "speech.json").read_text("utf-8"))


def errors(reference, hypothesis, **settings):
    return amtiet.wer(references=[reference], hypotheses=hypothesis, **settings).counts.errors


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["hypothesis"])
def test_speech_cases(case):
    result = amtiet.wer(references=case["reference"], hypotheses=case["hypothesis"])
    if case["errors"] == "none":
        for unit in UNITS:
            assert errors(case["reference"], case["hypothesis"], unit=unit) == 0
            assert errors(case["hypothesis"], case["reference"], unit=unit) == 0
    elif case["errors"] == "some":
        assert result.counts.errors > 0
    else:
        assert result.counts.errors == case["errors"]
        assert result.reference_length == case["reference_length"]


@pytest.mark.parametrize(
    "forms",
    [
        "25.000 | 25000 | 25 000 | 25 nghìn | 25k | hai mươi lăm ngàn | hai nhăm nghìn",
        "105 | một trăm linh năm | một trăm lẻ năm",
        "21 | hai mươi mốt | hai mốt | hai mươi một | hăm mốt",
        "24 | hai mươi tư | hai mươi bốn | hai tư",
        "17 | mười bảy | mười bẩy",
        "30 | ba mươi | ba chục",
        "250 | hai trăm rưỡi | hai trăm năm mươi | hai trăm năm chục",
        "150.000 | trăm rưỡi nghìn | mười lăm vạn",
        "210 | hai trăm mốt | hai trăm mười",
        "2.500 | 2 nghìn 500 | 2k5 | hai nghìn rưỡi",
        "1.500.000 | 1,500,000 | 1,5 triệu | 1tr5 | triệu rưỡi | một phẩy năm triệu",
        "1.200.000đ | một triệu hai đồng | 1 triệu 200 nghìn VNĐ | 1.200.000 ₫",
        "150.000đ | 150,000đ | 150,000 VND | 150k đồng",
        "4G | bốn G",
        "500.000 | nửa triệu",
        "1.200 tỷ | 1,2 nghìn tỉ | một nghìn hai trăm tỷ",
        "năm 2005 | năm hai nghìn không trăm linh năm | năm hai ngàn lẻ năm",
        "năm 1975 | năm một chín bảy lăm | năm một nghìn chín trăm bảy mươi lăm",
        "5 năm | năm năm | 05 năm",
        "20 năm | hai mươi năm",
        "2000 năm | hai nghìn năm",
        "3,14 | 3.14 | ba phẩy mười bốn | ba chấm một bốn",
        "0,05 | .05 | không phẩy không năm",
        "2,55 | hai phẩy năm lăm | hai phẩy năm mươi lăm",
        "2,5 năm | hai phẩy năm năm | hai năm rưỡi",
        "-5°C | −5 ℃ | âm năm độ C",
        "50% | 50 % | năm mươi phần trăm",
        "0% | không phần trăm",
        "3/4 | ba phần tư | ba phần bốn",
        "10:30 | 10h30 | 10g30 | mười giờ rưỡi | mười giờ ba mươi phút",
        "7:05 | 07h05 | bảy giờ năm phút | bảy giờ lẻ năm | bảy giờ không năm",
        "7:50 | tám giờ kém mười",
        "10:00 | 10h | mười giờ",
        "ngày 2/9 | ngày 02/09 | ngày mùng hai tháng chín | ngày 2 tháng 9",
        "30/4/1975 | 30-4-1975 | 30.04.1975 | 1975-04-30 | ba mươi tháng tư năm 1975",
        "tháng 1/2020 | tháng giêng năm hai nghìn hai mươi",
        "thứ 4 | thứ tư",
        "thứ 1 | thứ nhất",
        "0912345678 | 0912 345 678 | 0912.345.678 | (091) 234-5678"
        " | không chín một hai ba bốn năm sáu bảy tám | không chín một hai ba tư lăm sáu bẩy tám",
        "+84 912 345 678 | +84912345678 | cộng tám tư chín một hai ba bốn năm sáu bảy tám",
        "1900 6868 | một chín không không sáu tám sáu tám",
        "$5 | 5 USD | 5$ | năm đô | năm đô la",
        "$2,5 triệu | hai triệu rưỡi đô la",
        "70km/h | bảy mươi ki-lô-mét trên giờ",
        "2kg | 2 kg | hai ký | hai ki lô gam",
        "1m75 | một mét bảy lăm",
        "20-30 triệu | hai mươi ba mươi triệu",
        "vài ngàn | vài nghìn",
    ],
)
@pytest.mark.parametrize("fillers", [False, True])
def test_written_and_spoken_forms_agree(forms, fillers):
    pairs = permutations(forms.split(" | "), 2)
    assert [pair for pair in pairs if errors(*pair, fillers=fillers)] == []


@pytest.mark.parametrize(
    "forms",
    [
        "23 | hai ba | hăm ba",
        "năm 2024 | năm hai không hai tư | năm hai nghìn hai tư | năm hai mươi hai mươi tư",
        "năm 1986 | năm một chín tám sáu | năm nghìn chín trăm tám sáu | năm mười chín tám sáu",
        "1.250.000 | một triệu hai lăm | một triệu hai trăm rưỡi | 1tr250 | 1,25 triệu",
        "1.200.000 | 1 triệu 2 | 1 triệu 200 | triệu hai | 1tr2 | 1200k",
        "3.500.000.000 | ba tỷ rưỡi | 3,5 tỉ | 3 tỷ 5 | 3500 triệu",
        "120.000 | trăm hai nghìn | một trăm hai mươi ngàn | 120K",
        "10.000 | chục nghìn | một vạn | 10,000",
        "1,500 | một nghìn năm trăm",
        "phòng 305 | phòng ba linh năm | phòng ba không năm | phòng ba trăm lẻ năm",
        "mã 482913 | mã 482 913 | mã bốn tám hai chín một ba | mã 4 8 2 9 1 3",
        "482913 | bốn tám hai chín một ba | bốn mươi tám hai mươi chín mười ba",
        "0912345678 | không chín một hai, ba bốn năm, sáu bảy tám | 0912-345-678",
        "0912345678 | không chín mười hai ba mươi tư năm sáu bảy tám",
        "6:30 | sáu ba mươi | 6 rưỡi | 6 giờ rưỡi | 6 giờ 30 phút | sáu h30 | 6h30p",
        "18:30 | sáu giờ rưỡi tối",
        "7h-9h | bảy đến chín giờ | 7 giờ tới 9 giờ | 7:00 - 9:00",
        "5%-7% | 5-7% | năm đến bảy phần trăm | năm bảy phần trăm",
        "1000-1300 | 1000–1300 | một nghìn tới một nghìn ba trăm",
        "$5-7 | năm đến bảy đô",
        "thắng 3-1 | thắng ba một | thắng 3:1 | thắng 3 - 1",
        "5/9/2023 | ngày mùng 5 tháng 9 năm 2023 | 05/09/2023",
        "30/4 | 30-4 | ba mươi tháng tư | ba mươi tư",
        "8,5/10 | tám rưỡi trên mười",
        "1/2 cốc | nửa cốc | ½ cốc",
        "0,5 lít | nửa lít | 0.5l",
        "2,5kg | hai cân rưỡi | hai ký rưỡi | 2kg5 | 2,50 kg",
        "1,5 giờ | một giờ rưỡi",
        "1m65 | 1,65m | một mét sáu lăm | một mét sáu mươi lăm | 1 mét 65",
        "1m05 | một mét lẻ năm | một mét không năm | 1,05 m",
        "50m2 | 50 m² | năm mươi mét vuông",
        "70km/h | 70 km/giờ | 70kmh | bảy mươi cây số một giờ | 70 km trên giờ",
        "5 triệu/tháng | năm triệu một tháng",
        "30°C | ba mươi độ | 30 độ xê",
        "-3 | trừ ba | âm 3",
        "16GB | 16 gb | mười sáu ghi | 16 gigabyte",
        "Lealofi III | lealofi ba | Lealofi 3 | lealofi iii",
        "thế kỷ XIX | thế kỉ mười chín | thế kỷ 19",
        "quý IV | quý 4 | quý bốn | quý tư",
        "B52 | B-52 | b 52 | bê năm hai | bê năm mươi hai",
        "COVID-19 | covid19 | Covid 19 | covid mười chín",
        "mạng 5G | mạng 5g | mạng năm gờ",
        "bản 1.2.3 | bản một chấm hai chấm ba",
        "wi-fi | wifi | wi fi | Wi-Fi",
        "TP.HCM | TPHCM | tp hcm",
        "ti-vi | tivi",
        "lúc 6:30 | lúc 6.30",
        "100% | trăm phần trăm",
        "1m72 | mét bảy hai",
        "37,5 độ | ba bảy độ năm | ba mươi bảy độ rưỡi",
        "29A-123.45 | hai chín a một hai ba bốn năm",
        "1.200.000 | 1 . 200 . 000 | 1 , 200 , 000 | 1 200 000",
        "2,05 kg | 2 , 05 kg | 2 . 05 kg",
        "12345 | 12 345",
        "40 dặm/giờ | 40 mph | bốn mươi dặm trên giờ | bốn mươi dặm một giờ",
        "20.000 đồng/kg | hai mươi nghìn đồng một ký | 20.000đ/kg",
        "2 lần/ngày | hai lần mỗi ngày | 2 lần ngày",
        "2 triệu/người/tháng | hai triệu một người một tháng",
        "300 người/km2 | ba trăm người trên ki lô mét vuông",
        "hàng nghìn km2 | hàng nghìn ki lô mét vuông | hàng nghìn km²",
        "ba m3 | ba mét khối",
        "2 tiếng 30 phút | hai tiếng rưỡi | 2h30",
        "năm 2005 | năm hai lẻ năm",
        "nghị định 100/2019 | nghị định 100 năm 2019",
        "quý III/2023 | quý ba năm 2023",
        "50/50 | năm mươi năm mươi",
        "số 12/5 | số mười hai xuyệt năm",
        "tỉ lệ 1:3 | tỉ lệ một trên ba | tỉ lệ một ba",
        "thập niên 90s | thập niên chín mươi",
        "200-300 nghìn | hai ba trăm nghìn | hai đến ba trăm nghìn",
        "20-30 | hai ba chục",
        "25oC | 25 oC | hai mươi lăm độ C",
        "#1 | số một",
        "115 | một một năm | một mười lăm",
        "A320 | a ba hai mươi",
        "45' | 45’ | 45′ | 45 phút | bốn lăm phút | 45",
        "3'20\" | 3’20” | 3'20'' | ba phút hai mươi giây | ba phút hai mươi",
        "5'10\" | năm feet mười inch | 5 foot 10 inches | 5 ft 10 | năm phút mười giây",
        '15" | 15” | 15″ | 15 inch | mười lăm inh | mười lăm giây | 15',
        "6 feet | 6 ft | 6ft | 6' | sáu foot",
        "10h30' | mười giờ ba mươi | mười giờ ba mươi phút | mười rưỡi",
        "v.v. | vv | vân vân | v.v...",
    ],
)
def test_other_readings_agree_with_the_first_form(forms):
    first, *others = (f"có {form} nhé" for form in forms.split(" | "))
    assert [other for other in others if errors(first, other) or errors(other, first)] == []


def test_different_amounts_stay_different():
    listed = """
        1,5 triệu | 15 triệu | 1.500 | 1,500 | 15 | 1,5 | 1,05 | 1,55 | 1,5 năm | 0,5 | 5 | -5 | 5%
        | 5‰ | $5 | 5đ | 5€ | 5m | 5mm | 22 | 20, 2 | 2 2 | 25 | 20 năm | 57 | 5-7 | 5/7 | 7/5 | 123
        | 1,2,3 | 1.2.3 | 12 | 10 2 | 10:30 | 10:03 | 1030 | 10,30 | 105 | một trăm rưỡi | 100 5
        | 2005 | 2500 | hai nghìn năm | 007 | 7 | 100 200 | 100.200 | 0912345678 | 912345678
        | 1.000.200 | 1.200.000 | 1tr05 | 1m5 | 1m05 | 203 | 23 | hai mươi, ba | mười năm | hai năm
        | 6:30 | 6,5 | 65 | 1000 200 | 1200 | 102 | 34 | 30/4 | 1:3 | 13
        | 2 tiếng | 2 giờ | 5 m2 | 5 m3 | 2/3 | 2 3 | 1/1000 | 1 1000
    """
    amounts = listed.split("|")
    assert [pair for pair in permutations(amounts, 2) if not errors(*pair)] == []


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("có ba lăm người", "có 36 người", 1),
        ("có 35 người", "có ba sáu người", 1),
        ("hai mươi lăm ngàn", "26.000", 1),
        ("một triệu hai", "1.300.000", 1),
        ("1,5 triệu", "1.600.000", 1),
        ("bốn tám hai chín một ba", "482914", 1),
        ("mã là 482913", "mã là bốn tám hai chín ba một", 2),
        ("năm một chín bảy lăm", "năm 1985", 1),
        ("thế kỷ XXI", "thế kỷ 22", 1),
        ("bàn 20, 3 người", "bàn 23 người", 1),
        ("bàn 23 người", "bàn hai mươi, ba người", 1),
        ("hai ba ngày", "hai mươi ba ngày", 1),
        ("ngày 5/9", "5/9", 1),
        ("5-7", "", 3),
        ("có ba lăm", "có ba lăm 46", 3),
        ("ba lô", "balô", 2),
    ],
)
def test_a_wrong_number_costs_the_syllables_that_differ(reference, hypothesis, expected):
    assert errors(reference, hypothesis) == expected


def test_a_syllable_that_spells_a_roman_numeral_is_one_only_where_something_is_numbered():
    assert errors("vi phạm luật", "6 phạm luật") == 1
    assert errors("mua xi măng", "mua mười một măng") == 2
    assert errors("thế kỷ XI", "thế kỷ 11") == errors("Đại hội VI", "đại hội sáu") == 0
    assert errors("vua Henry VI", "vua Henry 6") == 0


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("63 tỉnh/thành phố", "sáu mươi ba tỉnh thành phố"),
        ("2 Thành phố/Tỉnh", "hai thành phố tỉnh"),
        ("mời 2 ông/bà", "mời hai ông bà"),
        ("3 xã/huyện", "ba xã trên huyện"),
        ("20 em/cô", "hai mươi em trên cô"),
        ("nghỉ 5' rồi 10'", "nghỉ năm phút rồi mười phút"),
        ("nhóm 'top 5' và ‘top 3’", "nhóm top năm và top ba"),
        ('nhóm "top 5"', "nhóm top năm"),
        ("nhóm “top 5” mới", "nhóm top năm mới"),
        ('máy 13" và 15,6"', "máy mười ba inch và mười lăm phẩy sáu inch"),
        ('từ năm 2018".', "từ năm hai nghìn không trăm mười tám"),
        ('“bài "Mưa" lọt top 5” rồi', "bài mưa lọt top năm rồi"),
        ("“bài “Mưa” lọt top 5”", "bài mưa lọt top năm"),
        ("‘bài ‘Mưa’ lọt top 5’", "bài mưa lọt top năm"),
        ("nói“top 5” nhé", "nói top năm nhé"),
        ('máy 13" lọt "top 5"', "máy mười ba inch lọt top năm"),
        ('máy "Sao" 13"', "máy sao mười ba inch"),
        ("McDonald's 5'", "mcdonald s năm phút"),
    ],
)
def test_a_mark_after_a_number_counts_only_where_it_is_spoken(written, spoken):
    assert amtiet.normalise(written) == spoken


def test_kaldis_silence_is_no_word():
    assert errors("xin chào!", "!SIL xin chào !SIL") == 0
    assert amtiet.normalise("xin !SIL chào") == "xin chào"


def test_a_terminals_colour_codes_are_not_words():
    assert errors("tôi mua 25 cái", "\x1b[38;5;71mtôi\x1b[0m mua \x1b[31m25\x1b[0m cái") == 0
