package pgverdict.importers.hammerdb;

/** Made-up output in HammerDB's layouts. */
public final class MadeUpHammerDb {
    public static final String PROFILE = """
            PostgreSQL Hammerdb Time Profile Report @ Tue Mar 04 10:03:00 UTC 2031
            +-+-+-+-+-+-+-+-+-+-+
            >>>>> VIRTUAL USER 2 : ELAPSED TIME : 180000ms
            >>>>> PROC: NEWORD
            CALLS: 100\tMIN: 1.000ms\tAVG: 9.000ms\tMAX: 30.000ms\tTOTAL: 900.000ms
            P99: 29.000ms\tP95: 19.000ms\tP50: 8.000ms\tSD: 1500.000\tRATIO: 40.000%
            +-+-+-+-+-+-+-+-+-+-+
            >>>>> SUMMARY OF 4 ACTIVE VIRTUAL USERS : MEDIAN ELAPSED TIME : 180000ms
            >>>>> PROC: PAYMENT
            CALLS: 390MIN: 0.500msAVG: 2.500msMAX: 9.000msTOTAL: 975.000ms
            P99: 7.000msP95: 5.000msP50: 2.000msSD: 800.000RATIO: 20.000%
            >>>>> PROC: NEWORD
            CALLS: 400\tMIN: 1.000ms\tAVG: 6.000ms\tMAX: 30.000ms\tTOTAL: 2400.000ms
            P99: 21.000ms\tP95: 12.000ms\tP75: 7.000ms\tP50: 5.000ms\tP25: 3.000ms\tSD: 1.400ms\tRATIO: 45.000%
            """;

    public static final String JOB = """
            {"schema": "hammerdb-job-report-v1",
             "job": {"hdb_version": "v6.0", "database": "PostgreSQL", "release": "17.2", "timestamp": "2031-03-04 10:00:00"},
             "benchmark_config": {"warehouses": 40, "virtual_users": 4, "rampup_minutes": 0, "duration_minutes": 2},
             "result": {"active_virtual_users": 4, "nopm": 5000, "tpm": 12000, "chart_data": [{"metric": "NOPM", "value": 5000}]},
             "transaction_count": {"series": [{"points": [
               {"timestamp": "2031-03-04 10:00:00", "value": 0}, {"timestamp": "2031-03-04 10:00:10", "value": 3000},
               {"timestamp": "2031-03-04 10:00:20", "value": 12000}, {"timestamp": "2031-03-04 10:00:30", "value": 6000}]}]},
             "response_times": {"rows": [{"name": "NEWORD", "calls": 400, "avg_ms": 6.5, "p99_ms": 21.5}]}}
            """;

    private MadeUpHammerDb() {}

    public static String test(int users, int nopm) {
        return """
                Vuser 1:RUNNING
                Vuser 1:Beginning rampup time of 1 minutes
                Vuser 1:Rampup complete, Taking start Transaction Count.
                Vuser 1:Timing test period of 2 in minutes
                Vuser 1:Test complete, Taking end Transaction Count.
                Vuser 1:%d Active Virtual Users configured
                Vuser 1:TEST RESULT : System achieved %d NOPM from 12000 PostgreSQL TPM
                Vuser 1:FINISHED SUCCESS
                ALL VIRTUAL USERS COMPLETE
                """.formatted(users, nopm);
    }
}
