package pgverdict.analysis.findings;

import java.util.List;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;

/** Looks at the two sides of a comparison together. */
interface ComparisonDetector {
    List<Finding> inspect(Comparison comparison);
}
