package pgverdict.importers.live;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The JSON of a live folder's own files. Each starts with its kind and format, and is read strictly. */
final class LiveJson {
    private static final int FORMAT = 1;
    private static final Pattern KIND = Pattern.compile("\"kind\"\\s*:\\s*\"(pgverdict-live-[a-z]+)\"");

    private LiveJson() {}

    /** Built on first use, so that opening other results does not wait for it. */
    private static final class Lazy {
        static final JsonMapper MAPPER = JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(SerializationFeature.INDENT_OUTPUT)
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .changeDefaultNullHandling(nulls -> JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
                .build();
    }

    static boolean isOfKind(String text, String kind) {
        Matcher found = KIND.matcher(text);
        return found.find() && found.group(1).equals(kind);
    }

    static String write(String kind, Record content) {
        ObjectNode root = Lazy.MAPPER.createObjectNode().put("kind", kind).put("format", FORMAT);
        ObjectNode fields = Lazy.MAPPER.valueToTree(content);
        return Lazy.MAPPER.writeValueAsString(root.setAll(fields)).replace("\" : ", "\": ") + "\n";
    }

    static <T> T read(String json, String kind, Class<T> type) throws IOException {
        try {
            if (!(Lazy.MAPPER.readTree(json) instanceof ObjectNode root)
                    || !root.path("kind").asString("").equals(kind)) {
                throw new IOException("it does not have \"kind\": \"" + kind + "\"");
            }
            JsonNode format = root.path("format");
            if (!format.isInt() || format.intValue() != FORMAT) {
                throw new IOException(
                        format.isInt() && format.intValue() > FORMAT
                                ? "it has format " + format + ", and this pgverdict reads format " + FORMAT
                                        + ". Use a newer pgverdict"
                                : "it does not have \"format\": " + FORMAT);
            }
            return Lazy.MAPPER.treeToValue(root.without(List.of("kind", "format")), type);
        } catch (UnrecognizedPropertyException unknown) {
            throw new IOException("it has the unknown key \"" + unknown.getPropertyName() + "\"", unknown);
        } catch (JacksonException malformed) {
            throw new IOException(describe(malformed), malformed);
        }
    }

    private static String describe(JacksonException malformed) {
        if (malformed.getPath().isEmpty()) {
            return "it is not valid JSON"
                    + (malformed.getLocation() == null
                            ? ""
                            : " at line " + malformed.getLocation().getLineNr());
        }
        return malformed.getPath().stream()
                .map(step ->
                        step.getPropertyName() == null ? String.valueOf(step.getIndex() + 1) : step.getPropertyName())
                .collect(Collectors.joining(".", "\"", "\" is missing or has the wrong type"));
    }
}
