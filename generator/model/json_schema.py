"""A JSON Schema for each kind of saved file, made from the records and their comments."""

import inspect
import re
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from generator.model.heading import FORMAT

COMMENTED = re.compile(r"^    (\w+): [^#\n]*  # (.+)$", re.M)


def json_schema(record: type[BaseModel]) -> dict[str, Any]:
    schema = record.model_json_schema(by_alias=True, schema_generator=_ForEditors)
    schema["properties"]["format"] = {"enum": [*range(1, FORMAT + 1)], "description": "The file's version."}
    schema["properties"]["origin"] = {"type": "object", "description": "Only in format 1."}
    schema["required"] = ["format", *schema.get("required", ())]
    return {"$schema": _ForEditors.schema_dialect, **schema}


class _ForEditors(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> JsonSchemaValue:
        """Our reader takes `id: 3` as text, but an editor's sees a number."""
        return {**super().str_schema(schema), "type": ["string", "number"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        made, record = super().model_schema(schema), schema["cls"]
        for ancestor in (
            each for each in record.__mro__ if issubclass(each, BaseModel) and each.model_fields
        ):
            for name, comment in COMMENTED.findall(inspect.getsource(ancestor)):
                if field := record.model_fields.get(name):
                    made["properties"][field.alias or name].setdefault("description", comment)
        return made
