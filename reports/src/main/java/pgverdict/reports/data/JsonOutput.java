package pgverdict.reports.data;

import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Named values on Jackson's streaming API, which starts far sooner than a mapper. */
final class JsonOutput {
    private static final int FORMAT = 1;

    private final JsonGenerator json;

    private JsonOutput(JsonGenerator json) {
        this.json = json;
    }

    static void document(Writer writer, Consumer<JsonOutput> content) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .highestNonEscapedChar(126)
                .build();
        try (JsonGenerator json = factory.createGenerator(new Indented(), writer)) {
            JsonOutput out = new JsonOutput(json);
            json.writeStartObject();
            out.number("format", FORMAT);
            content.accept(out);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    void text(String name, @Nullable String value) {
        json.writeStringProperty(name, value);
    }

    void flag(String name, boolean value) {
        json.writeBooleanProperty(name, value);
    }

    void number(String name, @Nullable Number value) {
        json.writeName(name);
        if (value == null || !Double.isFinite(value.doubleValue())) {
            json.writeNull();
        } else {
            json.writeNumber(ExactNumbers.print(value.doubleValue()));
        }
    }

    void texts(String name, List<String> values) {
        json.writeArrayPropertyStart(name);
        values.forEach(json::writeString);
        json.writeEndArray();
    }

    void texts(String name, Map<String, String> values) {
        object(name, values, map -> map.forEach(this::text));
    }

    <T> void object(String name, @Nullable T value, Consumer<T> fields) {
        if (value == null) {
            json.writeNullProperty(name);
            return;
        }
        json.writeObjectPropertyStart(name);
        fields.accept(value);
        json.writeEndObject();
    }

    <T> void objects(String name, List<T> values, Consumer<T> fields) {
        json.writeArrayPropertyStart(name);
        for (T value : values) {
            json.writeStartObject();
            fields.accept(value);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static final class Indented extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter);
        }
    }
}
