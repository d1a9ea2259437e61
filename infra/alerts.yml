# Prometheus rules. Scrape /metrics of each service, in a job whose name starts with "gatehouse".
groups:
  - name: gatehouse
    rules:
      - alert: GatehouseServiceDown
        expr: up{job=~"gatehouse.*"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer. Read its log and run gatehouse doctor."

      - alert: GatehouseGivesNoVerdicts
        expr: rate(gatehouse_errors_total{code="unavailable"}[1m]) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} answers unavailable, so tools do not run. Check NATS, the stream's fill and governance."

      - alert: GatehouseLeaseLost
        expr: gatehouse_lease_age_seconds > 5
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot confirm the policy, and judges nothing. Check its link to NATS."

      - alert: GatehouseChangeNotInForce
        expr: gatehouse_outbox_backlog_events > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: A stored change, perhaps a revoke, has not reached the replicas. Read governance's log.

      - alert: GatehouseStreamFilling
        expr: gatehouse_stream_fill_ratio > 0.5
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: DECISIONS is over half full. Get the auditor writing.

      - alert: GatehouseStreamNearlyFull
        expr: gatehouse_stream_fill_ratio > 0.85
        labels: { severity: critical }
        annotations:
          summary: The gate stops answering when DECISIONS is full. Get the auditor writing, or raise GATEHOUSE_DECISIONS_MAX_BYTES.

      - alert: GatehouseLedgerLags
        expr: gatehouse_ledger_lag_seconds > 60
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Records wait over a minute for the ledger. Check the auditor and Postgres.

      - alert: GatehouseLedgerUnreachable
        # The gauge is NaN while the auditor cannot read Postgres, and NaN alone differs from itself.
        expr: gatehouse_ledger_entries != gatehouse_ledger_entries
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot read the ledger. Check Postgres."

      - alert: GatehouseLedgerHalted
        expr: gatehouse_ledger_halted == 1
        labels: { severity: critical }
        annotations:
          summary: The ledger was changed or restored, and the auditor writes nothing. Run gatehouse audit verify.

      - alert: GatehouseRecordsMissing
        expr: gatehouse_ledger_missing_records > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Records were lost before they reached the ledger. Restart NATS, and if they stay missing run gatehouse audit recover.

      - alert: GatehouseBrokerLosesRecords
        expr: increase(gatehouse_resent_records_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "NATS lost records that it had acknowledged, and {{ $labels.instance }} sent them again. Check its disk, and restart it."

      - alert: GatehouseCheckpointsStalled
        expr: gatehouse_ledger_checkpoint_entries < gatehouse_ledger_entries offset 2m
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Entries stay unsigned. Check that the auditor can write its checkpoint folder.

      - alert: GatehouseUnreadableRecords
        expr: increase(gatehouse_ledger_unreadable_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: Something wrote to a stream that is no record. Run gatehouse audit list --kind unreadable.

      - alert: GatehouseSlow
        expr: histogram_quantile(0.99, sum by (le, instance) (rate(gatehouse_decision_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One verdict in a hundred at {{ $labels.instance }} takes over 250 ms. Check the disk under NATS, or add a replica."

      - alert: GatehouseShedsLoad
        expr: rate(gatehouse_errors_total{code="busy"}[5m]) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} answers busy. An agent floods it, or it needs another replica."

      - alert: GatehouseGatesPileUp
        expr: gatehouse_open_gates > 50
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: Over 50 human gates have been open for an hour. Run gatehouse gates list.

      - alert: GatehouseWebhookFails
        expr: gatehouse_webhooks_failing > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A webhook keeps failing, so approvers may not hear of gates. Read governance's log.
