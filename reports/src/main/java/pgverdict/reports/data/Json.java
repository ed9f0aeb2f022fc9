package pgverdict.reports.data;

import java.io.Writer;
import java.util.List;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.result.Result;

/** The JSON documents that scripts depend on; docs/json.md describes them. The writer is flushed and left open. */
public final class Json {
    private Json() {}

    /** What was read. */
    public static void runs(Dataset dataset, Writer writer) {
        JsonOutput.document(writer, out -> {
            out.objects("runs", dataset.runs(), run -> RunJson.write(out, run));
            problems(out, dataset.problems());
        });
    }

    /** What was found. */
    public static void comparison(Result result, Writer writer) {
        JsonOutput.document(writer, out -> {
            new ResultJson(out, result).write();
            problems(out, result.problems());
        });
    }

    private static void problems(JsonOutput out, List<Problem> problems) {
        out.objects("problems", problems, problem -> {
            out.text("source", problem.source().toString());
            out.text("kind", problem.kind().id());
            out.text("message", problem.message());
        });
    }
}
