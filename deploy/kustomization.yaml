apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
images:
  - name: word-ladder
    # Set newName to where you pushed the image.
    newTag: 3.0.0
