package pgverdict.runner.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.wording.Figures;

/** One workload at one scale with one number of clients: a cell of the results. */
public record GridPoint(Workload workload, int scale, int clients) {
    public static List<GridPoint> of(Experiment experiment) {
        List<GridPoint> points = new ArrayList<>();
        for (Workload workload : experiment.workloads()) {
            for (int scale : experiment.scales()) {
                experiment.clients().forEach(clients -> points.add(new GridPoint(workload, scale, clients)));
            }
        }
        return List.copyOf(points);
    }

    /** What tells it from the other points, by label. */
    public Map<String, String> factors() {
        Map<String, String> factors = new LinkedHashMap<>();
        factors.put(Labels.WORKLOAD, workload.label());
        factors.put(Labels.SCALE, Integer.toString(scale));
        factors.put(Labels.CLIENTS, Integer.toString(clients));
        return factors;
    }

    /** Names the data that it runs on. All pgbench workloads of one scale share theirs. */
    public String data() {
        return (workload.usesPgbench() ? "pgbench's tables" : workload.label() + "'s data") + " at scale " + scale;
    }

    /** "tpcb-like, scale 10, 8 clients". */
    public String describe() {
        return workload.label() + ", scale " + scale + ", " + Figures.count(clients, "client");
    }
}
