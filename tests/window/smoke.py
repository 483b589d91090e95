"""The native smoke test. Usage, under xvfb-run: smoke.py FOLDER_WITH_THE_BUILD"""

import json
import os
import subprocess
import sys
import time
import unittest
from pathlib import Path
from unittest import mock

from driver import Window, wait_for, xdotool

BUILD = Path(sys.argv.pop(1)).resolve()
LAB = BUILD / "overfit-lab"
PLOT, VERDICT, BELOW_HEADER = "1000x360+100+150", "340x110+1210+100", "1600x830+0+70"
INDIGO, RED, GREEN = b"\x4f\x46\xe5", b"\xb9\x1c\x1c", b"\x14\x73\x3a"


class Smoke(unittest.TestCase):
    def test_the_mouse_and_the_keys_move_the_degree(self) -> None:
        # Any setting does away with the invitation, whose ring has the curve's colour.
        with Window(LAB, "--speed=2") as lab:
            lab.rest()
            gentle = lab.picture(PLOT).count(INDIGO)
            self.assertGreater(gentle, 1000)
            self.assertGreater(lab.picture(VERDICT).count(GREEN), 100)
            xdotool(
                "mousemove", 1278, 357, "mousedown", 1, "mousemove", 1400, 357, "mousemove", 1590, 357, "mouseup", 1
            )
            report = json.loads(subprocess.check_output([LAB, "report", "--json", "--degree", "12"]))
            lab.expect(f"Degree 12. Training error {report['train_rmse']:.3f}, ")
            lab.expect(f"validation error {report['validation_rmse']:.2f}: the fit overfits")
            lab.rest()
            self.assertGreater(lab.picture(PLOT).count(INDIGO), 1.2 * gentle)
            self.assertGreater(lab.picture(VERDICT).count(RED), 100)
            xdotool("key", "Left")
            lab.expect("Degree 11.")
            xdotool("key", "ctrl+z", "ctrl+z")
            lab.expect("Degree 3.")

    def test_the_last_frame_of_a_change_is_whole_and_then_none_is_drawn(self) -> None:
        with Window(LAB, "--reduce-motion") as lab:
            lab.rest()
            xdotool("key", "n", "question")
            lab.rest()
            count, picture = len(lab.frames), lab.picture()
            time.sleep(3)
            self.assertEqual(len(lab.frames), count)
            xdotool("mousemove", 3, 3)
            lab.rest()
            self.assertTrue(lab.picture() == picture)

    def test_a_number_can_be_typed(self) -> None:
        with Window(LAB, "--reduce-motion") as lab:
            lab.rest()
            xdotool("mousemove", 1524, 357, "click", 1)
            lab.rest()
            xdotool("key", "1", "n", "BackSpace", "1", "Return")
            lab.expect("Degree 11.")

    def test_the_language_is_the_systems_until_another_is_chosen(self) -> None:
        with mock.patch.dict(os.environ, LANGUAGE="es_MX"), Window(LAB) as lab:
            lab.expect("Grado 3.")
            Path(lab.home.name, "overfit-lab").mkdir()
            Path(lab.home.name, "overfit-lab", "lang").write_text("en")
            with Window(LAB, home=lab.home) as second:
                second.expect("Degree 3.")

    def test_a_tap_after_a_rest_adds_a_point(self) -> None:
        with Window(LAB, "--reduce-motion") as lab:
            xdotool("mousemove", 300, 200)
            lab.rest(3)
            before = lab.frames[-1].status
            xdotool("mousedown", 1, "sleep", 0.1, "mouseup", 1)
            lab.rest()
            self.assertNotEqual(lab.frames[-1].status, before)

    def test_the_picture_comes_back_after_the_gpu_is_lost(self) -> None:
        with Window(BUILD / "examples" / "lose_gpu") as lab:
            lab.rest()
            before = lab.picture(BELOW_HEADER)
            xdotool("key", "F12")
            wait_for(lambda: "device destroyed\n" in lab.said, "the device was never destroyed")
            xdotool("key", "Right")
            lab.expect("Degree 4.")
            wait_for(lambda: lab.picture(BELOW_HEADER) != before, "the picture froze")
            xdotool("key", "Left")
            wait_for(lambda: lab.picture(BELOW_HEADER) == before, "the picture did not come back")
            self.assertEqual(sum("restarting the graphics" in line for line in lab.said), 1)

    def test_a_kiosk_wakes_survives_a_resize_and_resets_itself(self) -> None:
        with Window(LAB, "--kiosk", "--idle", "3", "--degree", "7") as lab:
            xdotool("mousemove", 300, 300, "click", 1)
            lab.expect("Degree 7.")
            xdotool("key", "Right", "windowsize", lab.id, 1024, 768)
            lab.expect("Degree 8.")
            touched = time.monotonic()
            wait_for(lambda: "Degree 8." not in lab.frames[-1].status, "no reset")
            self.assertGreater(time.monotonic() - touched, 20)
            self.assertGreater(lab.picture().count(INDIGO), 1000)


if __name__ == "__main__":
    unittest.main()
