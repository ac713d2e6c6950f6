"""Builds the Python package, for pip (PEP 517) and for packaging/wheel.sh.

Under pip it compiles Hearken against the system's libraries, and downloads nothing.
"""
import base64
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

import stage_docs

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
VERSION = ".".join(re.findall(r"#define HEARKEN_VERSION_\w+ (\d+)",
                              (ROOT / "include/hearken/version.h").read_text(encoding="utf-8")))
NAME = f"hearken_parser-{VERSION}"
NOTICES = {"LICENSE": ROOT / "LICENSE", "NOTICE": ROOT / "NOTICE",
           "NOTICE.words": Path("/usr/share/doc/wamerican/copyright"),
           "NOTICE.wordnet": Path("/usr/share/doc/wordnet-base/copyright")}


def metadata() -> str:
    head = (HERE / "METADATA.in").read_text(encoding="utf-8").replace("@VERSION@", VERSION)
    return head + (HERE / "README.md").read_text(encoding="utf-8")


def pack(binaries: Path, notices: Path, platform: str, folder: Path) -> str:
    tag = f"py3-none-{platform}"
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        package, info = tree / "hearken", tree / f"{NAME}.dist-info"
        shutil.copytree(HERE / "hearken", package, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copytree(binaries, package / "bin")
        stage_docs.stage(package / "manual", ["docs/*.md", "docs/examples", "docs/dialogue", "schemas",
                                              "examples/python/*.py"])
        shutil.copytree(notices, info / "licenses")
        (info / "METADATA").write_text(metadata(), encoding="utf-8")
        (info / "WHEEL").write_text(
            f"Wheel-Version: 1.0\nGenerator: hearken\nRoot-Is-Purelib: false\nTag: {tag}\n")
        (info / "entry_points.txt").write_text("[console_scripts]\nhearken = hearken.__main__:main\n")

        record = []
        wheel = folder / f"{NAME}-{tag}.whl"
        with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
            for file in sorted(each for each in tree.rglob("*") if each.is_file()):
                name = file.relative_to(tree).as_posix()
                digest = base64.urlsafe_b64encode(hashlib.sha256(file.read_bytes()).digest()).rstrip(b"=")
                record.append(f"{name},sha256={digest.decode()},{file.stat().st_size}\n")
                archive.write(file, name)
            archive.writestr(f"{info.name}/RECORD", "".join(record) + f"{info.name}/RECORD,,\n")
    return wheel.name


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        build, notices = Path(scratch, "build"), Path(scratch, "notices")
        try:
            subprocess.run(["cmake", "-S", ROOT, "-B", build, "-DCMAKE_UNITY_BUILD=ON",
                            "-DHEARKEN_BUILD_TESTS=OFF", "-DHEARKEN_BUILD_EXAMPLES=OFF"], check=True)
        except (OSError, subprocess.CalledProcessError):
            sys.exit("Building Hearken needs Linux, CMake, a C++20 compiler and a few libraries. On Debian, "
                     "`./run build` in a checkout installs them. The wheel of `./run package` needs none.")
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count()))
        subprocess.run(["cmake", "--build", build, "--parallel", jobs, "--target", "hearken_wheel_tool"],
                       check=True)
        notices.mkdir()
        for name, source in NOTICES.items():
            shutil.copy(source, notices / name)
        return pack(build / "wheel", notices, re.sub(r"[-.]", "_", sysconfig.get_platform()),
                    Path(wheel_directory))


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: object = None) -> str:
    info = Path(metadata_directory, f"{NAME}.dist-info")
    info.mkdir()
    (info / "METADATA").write_text(metadata(), encoding="utf-8")
    return info.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    file = Path(sdist_directory, f"{NAME}.tar.gz")
    with tarfile.open(file, "w:gz") as archive:
        for path in sorted(ROOT.iterdir()):
            if not re.fullmatch(r"\..*|build.*|dist|node_modules|PKG-INFO", path.name):
                archive.add(path, f"{NAME}/{path.name}")
        text = metadata().encode()
        entry = tarfile.TarInfo(f"{NAME}/PKG-INFO")
        entry.size = len(text)
        archive.addfile(entry, io.BytesIO(text))
    return file.name


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], Path(sys.argv[4])))
