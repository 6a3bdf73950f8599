# seatrial's deployments. `seatrial up` registers from this very file, and adds the project's [schedules].
# To use it by itself, where seatrial is installed and PREFECT_API_URL names your server:
#
#     prefect worker start --pool seatrial --type process &     # this also makes the pool
#     SEATRIAL_PROJECT=/path/to/project prefect deploy --all
#     prefect deployment run trial/PROJECT-NAME
#
# With no project, the deployments are named `default`, and each run needs `--param project=/path/to/project`.
name: seatrial

build:
  - seatrial.deployments.registry.describe:
      id: project
      folder: "{{ $SEATRIAL_PROJECT }}"

pull: [] # the flows are installed, so a worker has nothing to fetch

definitions:
  project: &project
    name: "{{ project.name }}"
    tags: [seatrial]
    work_pool: { name: seatrial, work_queue_name: "{{ project.name }}" }
    parameters: { project: "{{ project.folder }}", ref: "{{ project.ref }}" }

deployments:
  - <<: *project
    entrypoint: seatrial.flows.trial.trial
    description: Find the one candidate that is really better, prepare its promotion, and wait for your approval.

  - <<: *project
    entrypoint: seatrial.flows.search.search
    description: Propose candidates, put them on trial and promote the better, round after round.

  - <<: *project
    entrypoint: seatrial.flows.train.train
    description: Train by asynchronous RL, and save checkpoints as candidates.

  - <<: *project
    entrypoint: seatrial.flows.run.run
    description: Run a named job once, or once for each item.

  - <<: *project
    entrypoint: seatrial.flows.gate.gate
    description: Compare the candidate build of RCCL or NCCL with the baseline, on real workloads.
    parameters: { project: "{{ project.folder }}" }
