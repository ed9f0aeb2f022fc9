-- Nine transactions in ten go to the first 1% of the accounts. Branches and tellers are not updated.
\set accounts 100000 * :scale
\set aid case when random(1, 10) <= 9 then random(1, :accounts / 100) else random(1, :accounts) end
\set bid random(1, :scale)
\set tid random(1, 10 * :scale)
\set delta random(-5000, 5000)
BEGIN;
UPDATE pgbench_accounts SET abalance = abalance + :delta WHERE aid = :aid;
SELECT abalance FROM pgbench_accounts WHERE aid = :aid;
INSERT INTO pgbench_history (tid, bid, aid, delta, mtime) VALUES (:tid, :bid, :aid, :delta, CURRENT_TIMESTAMP);
END;
