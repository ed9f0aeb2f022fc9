package pgverdict.study;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pgverdict.analysis.model.Ids;
import pgverdict.importers.study.ChartSettings;
import pgverdict.reports.post.Post;

/** Converts to and from the deprecated study, for the forwarders that take or give one. */
@SuppressWarnings("deprecation")
public final class ReleasedStudies {
    private ReleasedStudies() {}

    public static pgverdict.importers.study.Study toOld(Study study) {
        Map<ChartSettings.Key, String> chart = new EnumMap<>(ChartSettings.Key.class);
        FormerChart.of(study.post())
                .forEach((key, value) ->
                        chart.put(Ids.parse(ChartSettings.Key.class, key).orElseThrow(), value));
        return new pgverdict.importers.study.Study(
                study.paths(),
                study.texts(),
                study.tables(),
                study.layout(),
                study.choices(),
                new ChartSettings(chart),
                study.file());
    }

    /** The old study cannot hold a post, so that is taken from its file, and is not lost when it is saved again. */
    public static Study fromOld(pgverdict.importers.study.Study old) {
        Map<String, String> chart = new HashMap<>();
        old.chart().values().forEach((key, value) -> chart.put(key.id(), value));
        Post saved = old.file() == null
                ? Post.DRAFT
                : StudyFile.find(List.of(old.file())).post();
        boolean onlyChart = FormerChart.holdingAll(saved).isPresent();
        return new Study(old.sources(), old.choices(), FormerChart.addedTo(onlyChart ? Post.DRAFT : saved, chart));
    }
}
