package pgverdict.runner.internal;

import java.util.List;
import java.util.stream.Stream;
import pgverdict.runner.experiment.Experiment;

/**
 * An experiment that pgverdict suggests.
 *
 * @param notes what was assumed, changed or could not be known, a sentence each
 */
public record Proposal(Experiment experiment, List<String> notes) {
    public Proposal {
        notes = List.copyOf(notes);
    }

    public Proposal changed(Experiment other, String why) {
        return new Proposal(other, Stream.concat(Stream.of(why), notes.stream()).toList());
    }
}
