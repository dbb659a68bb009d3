package org.goconform.cli;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The published schemas. */
public final class Schemas {
  private Schemas() {}

  /** What is wrong with the JSON, by {@code docs/schema/NAME.schema.json}. */
  public static List<String> violations(String name, String json) throws IOException {
    // The published schema allows for later fields; ours must all be described in it.
    String schema =
        Files.readString(Path.of("../docs/schema", name + ".schema.json"))
            .replace(
                "\"type\": \"object\",", "\"type\": \"object\", \"additionalProperties\": false,");
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(schema)
        .validate(json, InputFormat.JSON)
        .stream()
        .map(Object::toString)
        .toList();
  }
}
