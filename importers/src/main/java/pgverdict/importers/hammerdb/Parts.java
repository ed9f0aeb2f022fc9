package pgverdict.importers.hammerdb;

import java.util.List;

/**
 * What one file holds.
 *
 * @param profiles those that belong to no test of this file
 * @param counters likewise
 * @param trailer the text after the last test
 */
record Parts(
        String path, List<TimedTest> tests, List<Profile> profiles, List<Counter> counters, List<String> trailer) {}
