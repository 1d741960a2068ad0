from collections.abc import Iterator
from typing import Any

from django import forms
from django.conf import settings

from rules.design_files import DesignFiles
from rules.uploads import MOST_MEGABYTES, Found, Unpacker
from rules.zips import MOST_FILES
from units.design_files.services import OnClash


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.Field):
    """Takes any files, so that a bad one is reported beside the others."""

    default_error_messages = {"required": "Choose the files to import."}


class ImportForm(forms.Form):
    on_clash = forms.TypedChoiceField(
        label="If a different design has the same name",
        choices=OnClash.choices,
        coerce=OnClash,
        initial=OnClash.KEEP_BOTH,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, reader: DesignFiles, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.reader = reader
        most_loose = settings.DATA_UPLOAD_MAX_NUMBER_FILES
        self.fields["files"] = _FilesField(
            label=f"Choose {reader.KIND} files ({reader.SUFFIX}) or zips",
            help_text=f"Up to {most_loose:,} at once, each {reader.SUFFIX} at most "
            f"{reader.LARGEST // 1000:,} kB. Zips may have folders, and hold up to "
            f"{MOST_FILES:,} files and {MOST_MEGABYTES} MB once unpacked.",
            widget=_FilesInput({"accept": f"{reader.SUFFIX},.zip", "data-most": most_loose}),
        )
        self.order_fields(["files"])

    def found(self) -> Iterator[Found]:
        unpacker = Unpacker(self.reader.SUFFIX, self.reader.LARGEST)
        return unpacker.files((file.name, file) for file in self.cleaned_data["files"])
