# A sample for KEDA: each scan service gets one replica for every 40 jobs that are due.
# Change the Deployments' names and Prometheus's address to yours. See "Autoscaling" in docs/operator/runbook.md.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: holdfast-dark-web
spec:
  scaleTargetRef:
    name: holdfast-dark-web
  # Never 0: the replicas answer the service's routes, queue its scheduled scans and report the metric.
  minReplicaCount: 2
  # Each may hold 10 connections to Postgres.
  maxReplicaCount: 10
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # Scheduled scans come in batches, so a short peak is no reason to grow, nor an empty queue to shrink.
        scaleUp:
          stabilizationWindowSeconds: 60
        scaleDown:
          stabilizationWindowSeconds: 600
          policies:
            - type: Pods
              value: 1
              periodSeconds: 300
  triggers:
    - type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus.monitoring.svc:9090
        # Every replica reports the whole queue, so `max` counts it once. `sum` then adds the kinds of job.
        query: sum(max by (kind) (holdfast_jobs{service="dark-web",state="due"}))
        threshold: '40'
        # A queue that cannot be read is not an empty one.
        ignoreNullValues: 'false'
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: holdfast-email-health
spec:
  scaleTargetRef:
    name: holdfast-email-health
  minReplicaCount: 2
  maxReplicaCount: 10
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleUp:
          stabilizationWindowSeconds: 60
        scaleDown:
          stabilizationWindowSeconds: 600
          policies:
            - type: Pods
              value: 1
              periodSeconds: 300
  triggers:
    - type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus.monitoring.svc:9090
        query: sum(max by (kind) (holdfast_jobs{service="email-health",state="due"}))
        threshold: '40'
        ignoreNullValues: 'false'
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: holdfast-social
spec:
  scaleTargetRef:
    name: holdfast-social
  minReplicaCount: 2
  maxReplicaCount: 10
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleUp:
          stabilizationWindowSeconds: 60
        scaleDown:
          stabilizationWindowSeconds: 600
          policies:
            - type: Pods
              value: 1
              periodSeconds: 300
  triggers:
    - type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus.monitoring.svc:9090
        query: sum(max by (kind) (holdfast_jobs{service="social",state="due"}))
        threshold: '40'
        ignoreNullValues: 'false'
